<?xml version="1.0"?>
<tileset version="1.8" name="side_horizon" tilewidth="16" tileheight="16" tilecount="528" columns="16">
 <image source="side_horizon.png" width="256" height="528" />
 <tile id="0">
  <properties>
   <property name="footprint" value="16x10" />
   <property name="name" value="massif" />
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="footprint" value="16x10" />
   <property name="name" value="middle_massif" />
  </properties>
 </tile>
 <tile id="320">
  <properties>
   <property name="footprint" value="16x10" />
   <property name="name" value="far_massif" />
  </properties>
 </tile>
 <tile id="480">
  <properties>
   <property name="footprint" value="6x2" />
   <property name="name" value="great_cloud" />
  </properties>
 </tile>
 <tile id="486">
  <properties>
   <property name="footprint" value="6x2" />
   <property name="name" value="long_cloud" />
  </properties>
 </tile>
 <tile id="492">
  <properties>
   <property name="footprint" value="4x2" />
   <property name="name" value="cloud" />
  </properties>
 </tile>
 <tile id="512">
  <properties>
   <property name="footprint" value="3x1" />
   <property name="name" value="wisp" />
  </properties>
 </tile>
</tileset>
