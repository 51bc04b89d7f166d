<?xml version="1.0"?>
<tileset version="1.8" name="side_props" tilewidth="16" tileheight="16" tilecount="48" columns="16">
 <image source="side_props.png" width="256" height="48" />
 <tile id="0">
  <properties>
   <property name="name" value="fringe1" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="name" value="fringe2" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="name" value="fringe3" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="name" value="spikes" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="name" value="bush" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="name" value="berries" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="name" value="poppies" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="name" value="daisies" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="name" value="reeds" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="name" value="rock" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="name" value="signpost" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="footprint" value="3x3" />
   <property name="name" value="torch" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="name" value="outcrop" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="name" value="ice" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="name" value="ice_gem" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="name" value="amethyst" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="name" value="amethyst_gem" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="name" value="glowcap" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="name" value="coin" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="name" value="fossil" />
  </properties>
 </tile>
</tileset>
