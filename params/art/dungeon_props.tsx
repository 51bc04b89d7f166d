<?xml version="1.0"?>
<tileset version="1.8" name="dungeon_props" tilewidth="16" tileheight="16" tilecount="64" columns="16">
 <image source="dungeon_props.png" width="256" height="64" />
 <tile id="0">
  <properties>
   <property name="name" value="entrance" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="name" value="exit" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="name" value="door" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="name" value="door side" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="name" value="brass door" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="name" value="brass door side" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="name" value="brass key" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="name" value="jade door" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="name" value="jade door side" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="name" value="jade key" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="name" value="ruby door" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="name" value="ruby door side" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="name" value="ruby key" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="name" value="obstacle" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="name" value="statue" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="name" value="trap" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="name" value="altar" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="name" value="fountain" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="name" value="rat" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="name" value="bat" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="name" value="slime" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="name" value="spider" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="name" value="skeleton" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="name" value="goblin" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="name" value="wraith" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="name" value="ogre" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="name" value="dragon" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="name" value="gold" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="name" value="gem" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="name" value="bread" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="name" value="dagger" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="name" value="sword" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="name" value="axe" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="name" value="bow" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="name" value="staff" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="name" value="shield" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="name" value="armour" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="name" value="ring" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="name" value="scroll" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="name" value="red potion" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="name" value="blue potion" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="name" value="green potion" />
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="name" value="amber potion" />
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="name" value="violet potion" />
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="name" value="bones" />
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="name" value="rubble" />
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="name" value="crack" />
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="name" value="tuft" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="name" value="mushrooms" />
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="name" value="cinders" />
  </properties>
 </tile>
</tileset>
