// Courses: narrow things that are long or run out of a drawing, such as a river, a path or a
// tunnel.
//
// Any river could be closed with the shore of a pond, and no seam would show. To make it go on,
// the edges across it are tied, so that only more of a course of that width fits there.
#pragma once

#include "algorithms/quilt/fabric.h"

namespace seedmap::quilt {

struct TiedFabric {
  Fabric fabric;
  /// For each of its motifs, that of the fabric which it was made from. Those keep their ids.
  std::vector<MotifId> untied;
  /// It and all later ones cross a course.
  EdgeId first_tied_edge;
};

TiedFabric with_tied_courses(const Fabric& fabric);

}  // namespace seedmap::quilt
