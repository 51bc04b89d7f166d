// Holds for both readers of XML. The tests for Windows run it on the portable one.
#include "codecs/xml.h"

#include <doctest/doctest.h>

using namespace seedmap;

namespace {

std::string nested_xml(const std::string& opening, int depth) {
  std::string text;
  for (int level = 0; level < depth; ++level) text += opening;
  for (int level = 0; level < depth; ++level) text += "</a>";
  return text;
}

}  // namespace

TEST_CASE("nothing hides deep XML from the limit") {
  // Enough to overflow the stack of a parser that recurses.
  const std::string deep = nested_xml("<a>", 400'000);
  for (const std::string start :
       {"", "<!DOCTYPE a [<!ENTITY b \"> <!--\">]>", "<!DOCTYPE a [[]> <?]>", "<!DOCTYPE[>",
        "<!DOCTYPE a ]>", "<b'>", "<b='>", "<b c\"='1'>", "<b c = '>'>"}) {
    CAPTURE(start);
    CHECK_THROWS_AS(parse_xml(start + deep, "deep.xml"), InputError);
  }
  CHECK_THROWS_AS(parse_xml(nested_xml("<a><!DOCTYPE a [></a>]>", 200'000), ""), InputError);
  CHECK_THROWS_WITH(parse_xml(nested_xml("<a>", max_xml_depth + 1), ""),
                    doctest::Contains("nested deeper than the limit of 64"));
}

TEST_CASE("what only looks like an element does not count towards the depth of XML") {
  const std::string start = "<?xml version='1.0'?><!DOCTYPE a [<!ENTITY b '><a><a>'>]>";
  const std::string level = "<a b = '>' c=\"'<\"><!-- <a> --><?a <a> ?><![CDATA[<a>]]>";
  const Element root = parse_xml(start + nested_xml(level, max_xml_depth), "");
  int depth = 0;
  for (const Element* element = &root; *element; element = &element->child("a")) ++depth;
  CHECK(depth == max_xml_depth);
}
