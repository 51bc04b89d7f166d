<?xml version="1.0"?>
<tileset version="1.8" name="side_horizon" tilewidth="16" tileheight="16" tilecount="208" columns="16">
 <image source="side_horizon.png" width="256" height="208" />
 <tile id="0">
  <properties>
   <property name="footprint" value="16x10" />
   <property name="name" value="massif" />
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="footprint" value="6x2" />
   <property name="name" value="great_cloud" />
  </properties>
 </tile>
 <tile id="166">
  <properties>
   <property name="footprint" value="6x2" />
   <property name="name" value="long_cloud" />
  </properties>
 </tile>
 <tile id="172">
  <properties>
   <property name="footprint" value="4x2" />
   <property name="name" value="cloud" />
  </properties>
 </tile>
 <tile id="192">
  <properties>
   <property name="footprint" value="3x1" />
   <property name="name" value="wisp" />
  </properties>
 </tile>
</tileset>
