<?xml version="1.0"?>
<tileset version="1.8" name="town_buildings" tilewidth="16" tileheight="16" tilecount="320" columns="16">
 <image source="town_buildings.png" width="256" height="320" />
 <tile id="0">
  <properties>
   <property name="footprint" value="5x7" />
   <property name="name" value="town_hall" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="footprint" value="2x2" />
   <property name="name" value="fountain" />
  </properties>
 </tile>
 <tile id="7" type="old_tall">
  <properties>
   <property name="footprint" value="2x3" />
  </properties>
 </tile>
 <tile id="9" type="old_tall">
  <properties>
   <property name="footprint" value="2x3" />
  </properties>
 </tile>
 <tile id="11" type="old_tall">
  <properties>
   <property name="footprint" value="2x3" />
  </properties>
 </tile>
 <tile id="13" type="old_tall">
  <properties>
   <property name="footprint" value="2x3" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="name" value="logs" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="name" value="cart" />
  </properties>
 </tile>
 <tile id="53" type="old_wide">
  <properties>
   <property name="footprint" value="3x2" />
  </properties>
 </tile>
 <tile id="56" type="old_wide">
  <properties>
   <property name="footprint" value="3x2" />
  </properties>
 </tile>
 <tile id="59" type="old_wide">
  <properties>
   <property name="footprint" value="3x2" />
  </properties>
 </tile>
 <tile id="62" type="old_small">
  <properties>
   <property name="footprint" value="2x2" />
  </properties>
 </tile>
 <tile id="85" type="old_wide">
  <properties>
   <property name="footprint" value="3x2" />
  </properties>
 </tile>
 <tile id="88" type="old_small">
  <properties>
   <property name="footprint" value="2x2" />
  </properties>
 </tile>
 <tile id="90" type="old_small">
  <properties>
   <property name="footprint" value="2x2" />
  </properties>
 </tile>
 <tile id="92" type="old_small">
  <properties>
   <property name="footprint" value="2x2" />
  </properties>
 </tile>
 <tile id="94" type="villa_tall">
  <properties>
   <property name="footprint" value="2x3" />
  </properties>
 </tile>
 <tile id="112" type="villa_tall">
  <properties>
   <property name="footprint" value="2x3" />
  </properties>
 </tile>
 <tile id="114" type="villa_tall">
  <properties>
   <property name="footprint" value="2x3" />
  </properties>
 </tile>
 <tile id="116" type="villa_tall">
  <properties>
   <property name="footprint" value="2x3" />
  </properties>
 </tile>
 <tile id="118" type="villa_wide">
  <properties>
   <property name="footprint" value="3x2" />
  </properties>
 </tile>
 <tile id="121" type="villa_wide">
  <properties>
   <property name="footprint" value="3x2" />
  </properties>
 </tile>
 <tile id="140" type="villa_wide">
  <properties>
   <property name="footprint" value="3x2" />
  </properties>
 </tile>
 <tile id="150" type="villa_wide">
  <properties>
   <property name="footprint" value="3x2" />
  </properties>
 </tile>
 <tile id="153" type="villa_small">
  <properties>
   <property name="footprint" value="2x2" />
  </properties>
 </tile>
 <tile id="160" type="villa_small">
  <properties>
   <property name="footprint" value="2x2" />
  </properties>
 </tile>
 <tile id="162" type="villa_small">
  <properties>
   <property name="footprint" value="2x2" />
  </properties>
 </tile>
 <tile id="164" type="villa_small">
  <properties>
   <property name="footprint" value="2x2" />
  </properties>
 </tile>
 <tile id="171" type="shop_tall">
  <properties>
   <property name="footprint" value="2x3" />
  </properties>
 </tile>
 <tile id="173" type="shop_tall">
  <properties>
   <property name="footprint" value="2x3" />
  </properties>
 </tile>
 <tile id="182" type="shop_tall">
  <properties>
   <property name="footprint" value="2x3" />
  </properties>
 </tile>
 <tile id="184" type="shop_tall">
  <properties>
   <property name="footprint" value="2x3" />
  </properties>
 </tile>
 <tile id="192" type="shop_wide">
  <properties>
   <property name="footprint" value="3x2" />
  </properties>
 </tile>
 <tile id="195" type="shop_wide">
  <properties>
   <property name="footprint" value="3x2" />
  </properties>
 </tile>
 <tile id="218" type="shop_wide">
  <properties>
   <property name="footprint" value="3x2" />
  </properties>
 </tile>
 <tile id="221" type="shop_wide">
  <properties>
   <property name="footprint" value="3x2" />
  </properties>
 </tile>
 <tile id="224" type="shop_small">
  <properties>
   <property name="footprint" value="2x2" />
  </properties>
 </tile>
 <tile id="226" type="shop_small">
  <properties>
   <property name="footprint" value="2x2" />
  </properties>
 </tile>
 <tile id="228" type="shop_small">
  <properties>
   <property name="footprint" value="2x2" />
  </properties>
 </tile>
 <tile id="230" type="shop_small">
  <properties>
   <property name="footprint" value="2x2" />
  </properties>
 </tile>
 <tile id="232" type="farm_tall">
  <properties>
   <property name="footprint" value="2x3" />
  </properties>
 </tile>
 <tile id="250" type="farm_tall">
  <properties>
   <property name="footprint" value="2x3" />
  </properties>
 </tile>
 <tile id="252" type="farm_tall">
  <properties>
   <property name="footprint" value="2x3" />
  </properties>
 </tile>
 <tile id="254" type="farm_tall">
  <properties>
   <property name="footprint" value="2x3" />
  </properties>
 </tile>
 <tile id="256" type="farm_wide">
  <properties>
   <property name="footprint" value="3x2" />
  </properties>
 </tile>
 <tile id="259" type="farm_wide">
  <properties>
   <property name="footprint" value="3x2" />
  </properties>
 </tile>
 <tile id="278" type="farm_wide">
  <properties>
   <property name="footprint" value="3x2" />
  </properties>
 </tile>
 <tile id="288" type="farm_wide">
  <properties>
   <property name="footprint" value="3x2" />
  </properties>
 </tile>
 <tile id="291" type="farm_small">
  <properties>
   <property name="footprint" value="2x2" />
  </properties>
 </tile>
 <tile id="297" type="farm_small">
  <properties>
   <property name="footprint" value="2x2" />
  </properties>
 </tile>
 <tile id="299" type="farm_small">
  <properties>
   <property name="footprint" value="2x2" />
  </properties>
 </tile>
 <tile id="301" type="farm_small">
  <properties>
   <property name="footprint" value="2x2" />
  </properties>
 </tile>
</tileset>
