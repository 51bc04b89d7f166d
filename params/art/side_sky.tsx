<?xml version="1.0"?>
<tileset version="1.8" name="side_sky" tilewidth="16" tileheight="16" tilecount="32" columns="16">
 <image source="side_sky.png" width="256" height="32" />
 <tile id="0">
  <properties>
   <property name="name" value="sky0" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="name" value="sky1" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="name" value="sky2" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="name" value="sky3" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="name" value="sky4" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="name" value="sky5" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="name" value="sky6" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="name" value="sky7" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="name" value="sky8" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="name" value="sky9" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="name" value="sky10" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="name" value="sky11" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="name" value="sky12" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="name" value="sky13" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="name" value="sky14" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="name" value="haze" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="name" value="zenith" />
  </properties>
 </tile>
</tileset>
