<?xml version="1.0"?>
<tileset version="1.8" name="dungeon_floors" tilewidth="16" tileheight="16" tilecount="240" columns="16">
 <image source="dungeon_floors.png" width="256" height="240" />
 <tile id="0" type="floor">
  <properties>
   <property name="name" value="crypt_floor_1" />
  </properties>
 </tile>
 <tile id="1" type="floor">
  <properties>
   <property name="name" value="crypt_floor_2" />
  </properties>
 </tile>
 <tile id="2" type="floor">
  <properties>
   <property name="name" value="crypt_floor_3" />
  </properties>
 </tile>
 <tile id="3" type="floor">
  <properties>
   <property name="name" value="crypt_floor_4" />
  </properties>
 </tile>
 <tile id="4" type="floor">
  <properties>
   <property name="name" value="crypt_floor_5" />
  </properties>
 </tile>
 <tile id="5" type="floor">
  <properties>
   <property name="name" value="crypt_floor_6" />
  </properties>
 </tile>
 <tile id="6" type="floor">
  <properties>
   <property name="name" value="crypt_floor_7" />
  </properties>
 </tile>
 <tile id="7" type="corridor">
  <properties>
   <property name="name" value="crypt_corridor_1" />
  </properties>
 </tile>
 <tile id="8" type="corridor">
  <properties>
   <property name="name" value="crypt_corridor_2" />
  </properties>
 </tile>
 <tile id="9" type="corridor">
  <properties>
   <property name="name" value="crypt_corridor_3" />
  </properties>
 </tile>
 <tile id="10" type="corridor">
  <properties>
   <property name="name" value="crypt_corridor_4" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="name" value="crypt_puddle" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="name" value="crypt_pillar" />
  </properties>
 </tile>
 <tile id="64" type="floor">
  <properties>
   <property name="name" value="moss_floor_1" />
  </properties>
 </tile>
 <tile id="65" type="floor">
  <properties>
   <property name="name" value="moss_floor_2" />
  </properties>
 </tile>
 <tile id="66" type="floor">
  <properties>
   <property name="name" value="moss_floor_3" />
  </properties>
 </tile>
 <tile id="67" type="floor">
  <properties>
   <property name="name" value="moss_floor_4" />
  </properties>
 </tile>
 <tile id="68" type="floor">
  <properties>
   <property name="name" value="moss_floor_5" />
  </properties>
 </tile>
 <tile id="69" type="floor">
  <properties>
   <property name="name" value="moss_floor_6" />
  </properties>
 </tile>
 <tile id="70" type="floor">
  <properties>
   <property name="name" value="moss_floor_7" />
  </properties>
 </tile>
 <tile id="71" type="corridor">
  <properties>
   <property name="name" value="moss_corridor_1" />
  </properties>
 </tile>
 <tile id="72" type="corridor">
  <properties>
   <property name="name" value="moss_corridor_2" />
  </properties>
 </tile>
 <tile id="73" type="corridor">
  <properties>
   <property name="name" value="moss_corridor_3" />
  </properties>
 </tile>
 <tile id="74" type="corridor">
  <properties>
   <property name="name" value="moss_corridor_4" />
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="name" value="moss_puddle" />
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="name" value="moss_pillar" />
  </properties>
 </tile>
 <tile id="122" probability="4" />
 <tile id="125" type="floor">
  <properties>
   <property name="name" value="ember_floor_1" />
  </properties>
 </tile>
 <tile id="126" type="floor">
  <properties>
   <property name="name" value="ember_floor_2" />
  </properties>
 </tile>
 <tile id="127" type="floor">
  <properties>
   <property name="name" value="ember_floor_3" />
  </properties>
 </tile>
 <tile id="128" type="floor">
  <properties>
   <property name="name" value="ember_floor_4" />
  </properties>
 </tile>
 <tile id="129" type="floor">
  <properties>
   <property name="name" value="ember_floor_5" />
  </properties>
 </tile>
 <tile id="130" type="floor">
  <properties>
   <property name="name" value="ember_floor_6" />
  </properties>
 </tile>
 <tile id="131" type="floor">
  <properties>
   <property name="name" value="ember_floor_7" />
  </properties>
 </tile>
 <tile id="132" type="corridor">
  <properties>
   <property name="name" value="ember_corridor_1" />
  </properties>
 </tile>
 <tile id="133" type="corridor">
  <properties>
   <property name="name" value="ember_corridor_2" />
  </properties>
 </tile>
 <tile id="134" type="corridor">
  <properties>
   <property name="name" value="ember_corridor_3" />
  </properties>
 </tile>
 <tile id="135" type="corridor">
  <properties>
   <property name="name" value="ember_corridor_4" />
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="name" value="ember_puddle" />
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="name" value="ember_pillar" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="crypt" type="mixed" tile="-1">
   <wangcolor name="water" color="#2a6390" tile="-1" probability="1" />
   <wangtile tileid="13" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="14" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="15" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="16" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="17" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="18" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="19" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="20" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="21" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="22" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="23" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="24" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="25" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="26" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="27" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="28" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="29" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="30" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="31" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="32" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="33" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="34" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="35" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="36" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="37" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="38" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="39" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="40" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="41" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="42" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="43" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="44" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="45" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="46" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="47" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="48" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="49" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="50" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="51" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="52" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="53" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="54" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="55" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="56" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="57" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="58" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="59" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="60" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="61" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="62" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="63" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="ember" type="mixed" tile="-1">
   <wangcolor name="water" color="#dc541e" tile="-1" probability="1" />
   <wangtile tileid="138" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="139" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="140" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="141" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="142" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="143" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="144" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="145" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="146" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="147" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="148" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="149" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="150" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="151" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="152" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="153" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="154" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="155" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="156" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="157" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="158" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="159" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="160" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="161" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="162" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="163" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="164" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="165" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="166" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="167" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="168" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="169" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="170" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="171" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="172" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="173" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="174" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="175" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="176" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="177" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="178" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="179" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="180" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="181" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="182" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="183" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="184" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="185" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="186" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="187" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="188" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="moss" type="mixed" tile="-1">
   <wangcolor name="water" color="#2f8090" tile="-1" probability="1" />
   <wangtile tileid="77" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="78" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="79" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="80" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="81" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="82" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="83" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="84" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="85" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="86" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="87" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="88" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="89" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="90" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="91" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="92" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="93" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="94" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="95" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="96" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="97" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="98" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="99" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="100" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="101" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="102" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="103" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="104" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="105" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="106" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="107" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="108" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="109" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="110" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="111" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="112" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="113" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="114" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="115" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="116" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="117" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="118" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="119" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="120" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="121" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="122" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="123" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="124" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="shadow" type="mixed" tile="-1">
   <wangcolor name="shadow" color="#000000" tile="-1" probability="1" />
   <wangtile tileid="189" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="190" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="191" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="192" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="193" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="194" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="195" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="196" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="197" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="198" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="199" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="200" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="201" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="202" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="203" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="204" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="205" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="206" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="207" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="208" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="209" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="210" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="211" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="212" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="213" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="214" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="215" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="216" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="217" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="218" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="219" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="220" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="221" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="222" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="223" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="224" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="225" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="226" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="227" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="228" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="229" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="230" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="231" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="232" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="233" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="234" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="themes" type="mixed" tile="-1">
   <wangcolor name="crypt" color="#2a6390" tile="-1" probability="1" />
   <wangcolor name="moss" color="#2f8090" tile="-1" probability="1" />
   <wangcolor name="ember" color="#dc541e" tile="-1" probability="1" />
   <wangtile tileid="13" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="14" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="15" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="16" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="17" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="18" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="19" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="20" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="21" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="22" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="23" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="24" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="25" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="26" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="27" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="28" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="29" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="30" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="31" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="32" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="33" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="34" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="35" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="36" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="37" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="38" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="39" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="40" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="41" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="42" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="43" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="44" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="45" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="46" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="47" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="48" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="49" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="50" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="51" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="52" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="53" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="54" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="55" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="56" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="57" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="58" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="59" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="60" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="61" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="62" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="63" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="77" wangid="2,0,0,0,0,0,0,0" />
   <wangtile tileid="78" wangid="0,0,2,0,0,0,0,0" />
   <wangtile tileid="79" wangid="2,0,2,0,0,0,0,0" />
   <wangtile tileid="80" wangid="2,2,2,0,0,0,0,0" />
   <wangtile tileid="81" wangid="0,0,0,0,2,0,0,0" />
   <wangtile tileid="82" wangid="2,0,0,0,2,0,0,0" />
   <wangtile tileid="83" wangid="0,0,2,0,2,0,0,0" />
   <wangtile tileid="84" wangid="2,0,2,0,2,0,0,0" />
   <wangtile tileid="85" wangid="2,2,2,0,2,0,0,0" />
   <wangtile tileid="86" wangid="0,0,2,2,2,0,0,0" />
   <wangtile tileid="87" wangid="2,0,2,2,2,0,0,0" />
   <wangtile tileid="88" wangid="2,2,2,2,2,0,0,0" />
   <wangtile tileid="89" wangid="0,0,0,0,0,0,2,0" />
   <wangtile tileid="90" wangid="2,0,0,0,0,0,2,0" />
   <wangtile tileid="91" wangid="0,0,2,0,0,0,2,0" />
   <wangtile tileid="92" wangid="2,0,2,0,0,0,2,0" />
   <wangtile tileid="93" wangid="2,2,2,0,0,0,2,0" />
   <wangtile tileid="94" wangid="0,0,0,0,2,0,2,0" />
   <wangtile tileid="95" wangid="2,0,0,0,2,0,2,0" />
   <wangtile tileid="96" wangid="0,0,2,0,2,0,2,0" />
   <wangtile tileid="97" wangid="2,0,2,0,2,0,2,0" />
   <wangtile tileid="98" wangid="2,2,2,0,2,0,2,0" />
   <wangtile tileid="99" wangid="0,0,2,2,2,0,2,0" />
   <wangtile tileid="100" wangid="2,0,2,2,2,0,2,0" />
   <wangtile tileid="101" wangid="2,2,2,2,2,0,2,0" />
   <wangtile tileid="102" wangid="0,0,0,0,2,2,2,0" />
   <wangtile tileid="103" wangid="2,0,0,0,2,2,2,0" />
   <wangtile tileid="104" wangid="0,0,2,0,2,2,2,0" />
   <wangtile tileid="105" wangid="2,0,2,0,2,2,2,0" />
   <wangtile tileid="106" wangid="2,2,2,0,2,2,2,0" />
   <wangtile tileid="107" wangid="0,0,2,2,2,2,2,0" />
   <wangtile tileid="108" wangid="2,0,2,2,2,2,2,0" />
   <wangtile tileid="109" wangid="2,2,2,2,2,2,2,0" />
   <wangtile tileid="110" wangid="2,0,0,0,0,0,2,2" />
   <wangtile tileid="111" wangid="2,0,2,0,0,0,2,2" />
   <wangtile tileid="112" wangid="2,2,2,0,0,0,2,2" />
   <wangtile tileid="113" wangid="2,0,0,0,2,0,2,2" />
   <wangtile tileid="114" wangid="2,0,2,0,2,0,2,2" />
   <wangtile tileid="115" wangid="2,2,2,0,2,0,2,2" />
   <wangtile tileid="116" wangid="2,0,2,2,2,0,2,2" />
   <wangtile tileid="117" wangid="2,2,2,2,2,0,2,2" />
   <wangtile tileid="118" wangid="2,0,0,0,2,2,2,2" />
   <wangtile tileid="119" wangid="2,0,2,0,2,2,2,2" />
   <wangtile tileid="120" wangid="2,2,2,0,2,2,2,2" />
   <wangtile tileid="121" wangid="2,0,2,2,2,2,2,2" />
   <wangtile tileid="122" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="123" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="124" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="138" wangid="3,0,0,0,0,0,0,0" />
   <wangtile tileid="139" wangid="0,0,3,0,0,0,0,0" />
   <wangtile tileid="140" wangid="3,0,3,0,0,0,0,0" />
   <wangtile tileid="141" wangid="3,3,3,0,0,0,0,0" />
   <wangtile tileid="142" wangid="0,0,0,0,3,0,0,0" />
   <wangtile tileid="143" wangid="3,0,0,0,3,0,0,0" />
   <wangtile tileid="144" wangid="0,0,3,0,3,0,0,0" />
   <wangtile tileid="145" wangid="3,0,3,0,3,0,0,0" />
   <wangtile tileid="146" wangid="3,3,3,0,3,0,0,0" />
   <wangtile tileid="147" wangid="0,0,3,3,3,0,0,0" />
   <wangtile tileid="148" wangid="3,0,3,3,3,0,0,0" />
   <wangtile tileid="149" wangid="3,3,3,3,3,0,0,0" />
   <wangtile tileid="150" wangid="0,0,0,0,0,0,3,0" />
   <wangtile tileid="151" wangid="3,0,0,0,0,0,3,0" />
   <wangtile tileid="152" wangid="0,0,3,0,0,0,3,0" />
   <wangtile tileid="153" wangid="3,0,3,0,0,0,3,0" />
   <wangtile tileid="154" wangid="3,3,3,0,0,0,3,0" />
   <wangtile tileid="155" wangid="0,0,0,0,3,0,3,0" />
   <wangtile tileid="156" wangid="3,0,0,0,3,0,3,0" />
   <wangtile tileid="157" wangid="0,0,3,0,3,0,3,0" />
   <wangtile tileid="158" wangid="3,0,3,0,3,0,3,0" />
   <wangtile tileid="159" wangid="3,3,3,0,3,0,3,0" />
   <wangtile tileid="160" wangid="0,0,3,3,3,0,3,0" />
   <wangtile tileid="161" wangid="3,0,3,3,3,0,3,0" />
   <wangtile tileid="162" wangid="3,3,3,3,3,0,3,0" />
   <wangtile tileid="163" wangid="0,0,0,0,3,3,3,0" />
   <wangtile tileid="164" wangid="3,0,0,0,3,3,3,0" />
   <wangtile tileid="165" wangid="0,0,3,0,3,3,3,0" />
   <wangtile tileid="166" wangid="3,0,3,0,3,3,3,0" />
   <wangtile tileid="167" wangid="3,3,3,0,3,3,3,0" />
   <wangtile tileid="168" wangid="0,0,3,3,3,3,3,0" />
   <wangtile tileid="169" wangid="3,0,3,3,3,3,3,0" />
   <wangtile tileid="170" wangid="3,3,3,3,3,3,3,0" />
   <wangtile tileid="171" wangid="3,0,0,0,0,0,3,3" />
   <wangtile tileid="172" wangid="3,0,3,0,0,0,3,3" />
   <wangtile tileid="173" wangid="3,3,3,0,0,0,3,3" />
   <wangtile tileid="174" wangid="3,0,0,0,3,0,3,3" />
   <wangtile tileid="175" wangid="3,0,3,0,3,0,3,3" />
   <wangtile tileid="176" wangid="3,3,3,0,3,0,3,3" />
   <wangtile tileid="177" wangid="3,0,3,3,3,0,3,3" />
   <wangtile tileid="178" wangid="3,3,3,3,3,0,3,3" />
   <wangtile tileid="179" wangid="3,0,0,0,3,3,3,3" />
   <wangtile tileid="180" wangid="3,0,3,0,3,3,3,3" />
   <wangtile tileid="181" wangid="3,3,3,0,3,3,3,3" />
   <wangtile tileid="182" wangid="3,0,3,3,3,3,3,3" />
   <wangtile tileid="183" wangid="3,3,3,3,3,3,3,3" />
   <wangtile tileid="184" wangid="3,3,3,3,3,3,3,3" />
   <wangtile tileid="185" wangid="3,3,3,3,3,3,3,3" />
   <wangtile tileid="186" wangid="3,3,3,3,3,3,3,3" />
   <wangtile tileid="187" wangid="3,3,3,3,3,3,3,3" />
   <wangtile tileid="188" wangid="3,3,3,3,3,3,3,3" />
  </wangset>
 </wangsets>
</tileset>
