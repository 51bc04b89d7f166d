<?xml version="1.0"?>
<tileset version="1.8" name="cave_props" tilewidth="16" tileheight="16" tilecount="32" columns="16">
 <image source="cave_props.png" width="256" height="32" />
 <tile id="0">
  <properties>
   <property name="footprint" value="2x2" />
   <property name="name" value="great_ice" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="name" value="ice" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="footprint" value="2x2" />
   <property name="name" value="great_amethyst" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="name" value="amethyst" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="name" value="glowcaps" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="name" value="rustcaps" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="name" value="fern" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="name" value="stalagmite" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="name" value="rubble" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="name" value="bones" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="name" value="chest" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="name" value="campfire" />
  </properties>
 </tile>
</tileset>
