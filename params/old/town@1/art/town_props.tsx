<?xml version="1.0"?>
<tileset version="1.8" name="town_props" tilewidth="16" tileheight="16" tilecount="32" columns="16">
 <image source="town_props.png" width="256" height="32" />
 <tile id="0">
  <properties>
   <property name="footprint" value="2x2" />
   <property name="name" value="red_stall" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="footprint" value="2x2" />
   <property name="name" value="blue_stall" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="name" value="well" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="name" value="lamp" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="name" value="bench" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="name" value="barrel" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="name" value="crates" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="name" value="haystack" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="footprint" value="2x2" />
   <property name="name" value="pond" />
  </properties>
 </tile>
</tileset>
