<?xml version="1.0"?>
<tileset version="1.8" name="country_props" tilewidth="16" tileheight="16" tilecount="96" columns="16">
 <image source="country_props.png" width="256" height="96" />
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
   <property name="name" value="tower" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="footprint" value="2x2" />
   <property name="name" value="henge" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="name" value="sheep" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="footprint" value="2x2" />
   <property name="name" value="ship" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="name" value="reef" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="footprint" value="2x2" />
   <property name="name" value="great_oak" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="name" value="oak" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="name" value="birch" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="footprint" value="2x2" />
   <property name="name" value="great_birch" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="footprint" value="2x2" />
   <property name="name" value="great_maple" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="footprint" value="2x2" />
   <property name="name" value="great_cherry" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="footprint" value="2x2" />
   <property name="name" value="great_pine" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="name" value="maple" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="name" value="pine" />
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="name" value="bush" />
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="name" value="berries" />
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="name" value="palm" />
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="name" value="daisies" />
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="name" value="poppies" />
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="name" value="heather" />
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="name" value="tussock" />
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="name" value="toadstools" />
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="name" value="stump" />
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="footprint" value="2x2" />
   <property name="name" value="tor" />
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="footprint" value="2x2" />
   <property name="name" value="horn" />
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="name" value="pebbles" />
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="footprint" value="2x2" />
   <property name="name" value="white_horn" />
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="footprint" value="2x2" />
   <property name="name" value="glacier" />
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="name" value="boulder" />
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="name" value="spire" />
  </properties>
 </tile>
</tileset>
