<?xml version="1.0"?>
<tileset version="1.8" name="season_props" tilewidth="16" tileheight="16" tilecount="64" columns="16">
 <image source="season_props.png" width="256" height="64" />
 <tile id="0">
  <properties>
   <property name="footprint" value="2x2" />
   <property name="name" value="cottage" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="footprint" value="2x2" />
   <property name="name" value="cabin" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="footprint" value="2x2" />
   <property name="name" value="farm" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="footprint" value="2x2" />
   <property name="name" value="great_blossom" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="name" value="blossom" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="footprint" value="2x2" />
   <property name="name" value="great_withered" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="name" value="withered" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="footprint" value="2x2" />
   <property name="name" value="great_bare" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="name" value="bare" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="name" value="snowy_pine" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="name" value="burning" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="name" value="charred" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="footprint" value="2x2" />
   <property name="name" value="great_snowy_pine" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="footprint" value="2x2" />
   <property name="name" value="great_burning" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="footprint" value="2x2" />
   <property name="name" value="great_charred" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="name" value="flames" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="name" value="sapling" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="name" value="snowman" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="name" value="pumpkins" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="name" value="haystack" />
  </properties>
 </tile>
</tileset>
