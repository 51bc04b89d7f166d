<?xml version="1.0"?>
<tileset version="1.8" name="chart_props" tilewidth="16" tileheight="16" tilecount="496" columns="16">
 <image source="chart_props.png" width="256" height="496" />
 <tile id="0">
  <properties>
   <property name="footprint" value="9x7" />
   <property name="name" value="walled_town" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="footprint" value="5x4" />
   <property name="name" value="stronghold" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="name" value="windmill" />
  </properties>
 </tile>
 <tile id="15" type="house" />
 <tile id="30" type="house" />
 <tile id="31" type="house" />
 <tile id="46" type="house" />
 <tile id="47" type="house" />
 <tile id="62" type="house" />
 <tile id="63" type="house" />
 <tile id="73">
  <properties>
   <property name="footprint" value="3x2" />
   <property name="name" value="church" />
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="footprint" value="3x2" />
   <property name="name" value="old_walls" />
  </properties>
 </tile>
 <tile id="79" type="house" />
 <tile id="95" type="house" />
 <tile id="105" type="house" />
 <tile id="106" type="house" />
 <tile id="107" type="house" />
 <tile id="108" type="mountain">
  <properties>
   <property name="footprint" value="4x3" />
  </properties>
 </tile>
 <tile id="112" type="summit">
  <properties>
   <property name="footprint" value="6x4" />
  </properties>
 </tile>
 <tile id="118" type="crag">
  <properties>
   <property name="footprint" value="3x2" />
  </properties>
 </tile>
 <tile id="121" type="hill">
  <properties>
   <property name="footprint" value="3x2" />
  </properties>
 </tile>
 <tile id="150" type="hill">
  <properties>
   <property name="footprint" value="2x1" />
  </properties>
 </tile>
 <tile id="152" type="summit">
  <properties>
   <property name="footprint" value="6x4" />
  </properties>
 </tile>
 <tile id="158" type="hill">
  <properties>
   <property name="footprint" value="2x1" />
  </properties>
 </tile>
 <tile id="166" type="hill">
  <properties>
   <property name="footprint" value="2x1" />
  </properties>
 </tile>
 <tile id="174" type="hill">
  <properties>
   <property name="footprint" value="2x1" />
  </properties>
 </tile>
 <tile id="176" type="mountain">
  <properties>
   <property name="footprint" value="5x3" />
  </properties>
 </tile>
 <tile id="181" type="crag">
  <properties>
   <property name="footprint" value="3x2" />
  </properties>
 </tile>
 <tile id="190">
  <properties>
   <property name="name" value="crossroads" />
  </properties>
 </tile>
 <tile id="191">
  <properties>
   <property name="name" value="fork" />
  </properties>
 </tile>
 <tile id="206">
  <properties>
   <property name="name" value="straight" />
  </properties>
 </tile>
 <tile id="207">
  <properties>
   <property name="name" value="bend" />
  </properties>
 </tile>
 <tile id="213" type="hill">
  <properties>
   <property name="footprint" value="3x2" />
  </properties>
 </tile>
 <tile id="216" type="summit">
  <properties>
   <property name="footprint" value="6x4" />
  </properties>
 </tile>
 <tile id="222">
  <properties>
   <property name="name" value="road_end" />
  </properties>
 </tile>
 <tile id="223">
  <properties>
   <property name="name" value="yard_corner" />
  </properties>
 </tile>
 <tile id="224" type="mountain">
  <properties>
   <property name="footprint" value="4x3" />
  </properties>
 </tile>
 <tile id="228">
  <properties>
   <property name="name" value="yard_exit" />
  </properties>
 </tile>
 <tile id="238">
  <properties>
   <property name="name" value="yard_exits" />
  </properties>
 </tile>
 <tile id="239">
  <properties>
   <property name="name" value="yard_side" />
  </properties>
 </tile>
 <tile id="244" type="crag">
  <properties>
   <property name="footprint" value="3x2" />
  </properties>
 </tile>
 <tile id="247">
  <properties>
   <property name="name" value="yard_gate" />
  </properties>
 </tile>
 <tile id="254">
  <properties>
   <property name="name" value="bridge_across" />
  </properties>
 </tile>
 <tile id="255">
  <properties>
   <property name="name" value="bridge_down" />
  </properties>
 </tile>
 <tile id="263" type="tree" />
 <tile id="270" type="pine" />
 <tile id="271" type="young_oaks" />
 <tile id="272" type="hill">
  <properties>
   <property name="footprint" value="3x2" />
  </properties>
 </tile>
 <tile id="275" type="summit">
  <properties>
   <property name="footprint" value="6x4" />
  </properties>
 </tile>
 <tile id="281" type="mountain">
  <properties>
   <property name="footprint" value="5x3" />
  </properties>
 </tile>
 <tile id="286" type="young_pines" />
 <tile id="287" type="tree" />
 <tile id="302" type="pine" />
 <tile id="303" type="young_oaks" />
 <tile id="304" type="crag">
  <properties>
   <property name="footprint" value="3x2" />
  </properties>
 </tile>
 <tile id="318" type="young_pines" />
 <tile id="319" type="tree" />
 <tile id="329" type="hill">
  <properties>
   <property name="footprint" value="3x2" />
  </properties>
 </tile>
 <tile id="332" type="oaks">
  <properties>
   <property name="footprint" value="4x4" />
  </properties>
 </tile>
 <tile id="336" type="pines">
  <properties>
   <property name="footprint" value="4x4" />
  </properties>
 </tile>
 <tile id="340" type="oaks">
  <properties>
   <property name="footprint" value="4x4" />
  </properties>
 </tile>
 <tile id="344" type="pine" />
 <tile id="360" type="pines">
  <properties>
   <property name="footprint" value="4x4" />
  </properties>
 </tile>
 <tile id="396" type="oaks">
  <properties>
   <property name="footprint" value="4x4" />
  </properties>
 </tile>
 <tile id="400" type="pines">
  <properties>
   <property name="footprint" value="4x4" />
  </properties>
 </tile>
 <tile id="404" type="oaks">
  <properties>
   <property name="footprint" value="3x3" />
  </properties>
 </tile>
 <tile id="407" type="young_oaks" />
 <tile id="423" type="pines">
  <properties>
   <property name="footprint" value="3x3" />
  </properties>
 </tile>
 <tile id="426" type="young_pines" />
 <tile id="427" type="tree" />
 <tile id="442" type="pine" />
 <tile id="443" type="young_oaks" />
 <tile id="452" type="oaks">
  <properties>
   <property name="footprint" value="3x3" />
  </properties>
 </tile>
 <tile id="458" type="pines">
  <properties>
   <property name="footprint" value="3x3" />
  </properties>
 </tile>
 <tile id="461" type="young_pines" />
 <tile id="462" type="tree" />
 <tile id="463" type="pine" />
 <tile id="464" type="young_oaks" />
 <tile id="465" type="young_pines" />
 <tile id="466" type="tree" />
 <tile id="467" type="pine" />
 <tile id="471" type="young_oaks" />
 <tile id="472" type="young_pines" />
 <tile id="473">
  <properties>
   <property name="name" value="bush" />
  </properties>
 </tile>
 <tile id="477">
  <properties>
   <property name="footprint" value="2x2" />
   <property name="name" value="ship" />
  </properties>
 </tile>
 <tile id="479">
  <properties>
   <property name="name" value="flock" />
  </properties>
 </tile>
</tileset>
