#include "catalog/tiled/project.h"

#include <algorithm>
#include <map>

#include "catalog/shared_tags.h"
#include "catalog/tiled/properties.h"
#include "core/error.h"

namespace seedmap {
namespace {

constexpr int max_class_depth = 16;

class ClassDefaults {
 public:
  explicit ClassDefaults(const Element& project) {
    for (const Element& type : project.all("class")) classes_[type["name"]] = &type;
  }

  /// Adds the members that a <tile> or a <property> of this class leaves out.
  void fill_in(Element& owner, const std::string& class_name, int depth = 0) {
    if (depth > max_class_depth)
      owner.fail("classes lie more than {} deep within each other", max_class_depth);
    const auto found = classes_.find(class_name);
    const Element none;
    const Element& type = found == classes_.end() ? none : *found->second;
    inherit(type, owner);
    for (Element& list : owner.children) {
      if (list.name != "properties") continue;
      for (Element& member : list.children)
        fill_in(member, member["type"] == "class" ? member["propertytype"] : "", depth + 1);
    }
  }

 private:
  /// `model` is a class, or a member whose value changes some defaults of its own class.
  void inherit(const Element& model, Element& owner) {
    const Element& members = model.child("properties");
    if (!members) return;
    if (!owner.child("properties")) owner.add("properties");
    auto& own = std::ranges::find(owner.children, "properties", &Element::name)->children;
    NameIndex names;
    for (const Element& property : own) names.add(property["name"]);
    for (const Element& member : members.children) {
      if (++count_ > max_elements)
        member.fail("the tiles have more than {} members in all", max_elements);
      if (const std::optional<int> known = names.find_exact(member["name"])) {
        // JSON leaves out the class of a member within a value.
        if (member.has("propertytype")) own[*known].set("propertytype", member["propertytype"]);
        inherit(member, own[*known]);
      } else if (member["type"] == "class") {
        Element& copy = own.emplace_back(
            Element{.name = member.name, .attributes = member.attributes, .place = member.place});
        inherit(member, copy);
      } else if (!member["value"].empty() || member.child("item")) {
        own.push_back(member);
      }
    }
  }

  std::map<std::string, const Element*> classes_;
  int count_ = 0;
};

}  // namespace

void apply_project(const Value& file, Assets& assets, std::vector<Tileset>& tilesets) {
  const fs::path path = path_beside({}, file.text());
  if (extension_of(path) != ".tiled-project")
    file.fail("\"{}\" is not a .tiled-project", file.text());
  file.answer_for([&] {
    const Element project = assets.document(path);
    project.expect_name("project");
    ClassDefaults defaults(project);
    for (Tileset& tileset : tilesets) {
      for (Tile& tile : tileset.tiles) {
        Element whole = tile.details;
        defaults.fill_in(whole, tiled_class(tile.details));
        add_new_tags(tiled_tags(whole) + nested_tags(whole), tile);
      }
    }
  });
}

}  // namespace seedmap
