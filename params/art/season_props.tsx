<?xml version="1.0"?>
<tileset version="1.8" name="season_props" tilewidth="16" tileheight="16" tilecount="128" columns="16">
 <image source="season_props.png" width="256" height="128" />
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
   <property name="name" value="cottage_winter" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="footprint" value="2x2" />
   <property name="name" value="cabin_winter" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="footprint" value="2x2" />
   <property name="name" value="farm_winter" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="footprint" value="2x2" />
   <property name="name" value="great_oak_spring" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="name" value="oak_spring" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="name" value="oak_summer" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="footprint" value="2x2" />
   <property name="name" value="great_oak_summer" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="footprint" value="2x2" />
   <property name="name" value="great_oak_autumn" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="name" value="oak_autumn" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="footprint" value="2x2" />
   <property name="name" value="great_oak_winter" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="name" value="oak_winter" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="footprint" value="2x2" />
   <property name="name" value="great_pine_winter" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="name" value="pine_winter" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="footprint" value="2x2" />
   <property name="name" value="great_oak_dry" />
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="name" value="oak_dry" />
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="footprint" value="2x2" />
   <property name="name" value="great_pine_dry" />
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="name" value="pine_dry" />
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="name" value="oak_burnt" />
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="name" value="pine_burnt" />
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="name" value="pine" />
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="footprint" value="2x2" />
   <property name="name" value="great_oak_burnt" />
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="footprint" value="2x2" />
   <property name="name" value="great_pine_burnt" />
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="footprint" value="2x2" />
   <property name="name" value="great_pine" />
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="footprint" value="2x2" />
   <property name="name" value="summit" />
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="footprint" value="2x2" />
   <property name="name" value="summit_winter" />
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="footprint" value="2x2" />
   <property name="name" value="blaze1" />
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="name" value="flame1" />
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="footprint" value="2x2" />
   <property name="name" value="blaze2" />
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="name" value="flame2" />
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="name" value="flame3" />
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="footprint" value="2x2" />
   <property name="name" value="blaze3" />
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="name" value="flame4" />
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="footprint" value="2x2" />
   <property name="name" value="blaze4" />
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="name" value="snowman" />
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="name" value="pumpkins" />
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="name" value="haystack" />
  </properties>
 </tile>
</tileset>
