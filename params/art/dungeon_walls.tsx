<?xml version="1.0"?>
<tileset version="1.8" name="dungeon_walls" tilewidth="16" tileheight="16" tilecount="240" columns="16">
 <image source="dungeon_walls.png" width="256" height="240" />
 <tile id="0" type="face" />
 <tile id="1" type="face" />
 <tile id="2" type="face" />
 <tile id="3" type="face" />
 <tile id="18" type="face" />
 <tile id="19" type="face" />
 <tile id="20" type="face" probability="12" />
 <tile id="21" type="face" probability="12" />
 <tile id="22" type="face" probability="12" />
 <tile id="23" type="face" probability="12" />
 <tile id="24" type="face" probability="4" />
 <tile id="25" type="face" probability="3" />
 <tile id="26" type="face" probability="2" />
 <tile id="27" type="face" probability="2" />
 <tile id="28" type="face" probability="5" />
 <tile id="29" type="face" />
 <tile id="30" type="face" />
 <tile id="50" type="face" />
 <tile id="51" type="face" />
 <tile id="52" type="face" probability="12" />
 <tile id="53" type="face" probability="12" />
 <tile id="54" type="face" probability="12" />
 <tile id="55" type="face" probability="12" />
 <tile id="56" type="face" probability="4" />
 <tile id="57" type="face" probability="3" />
 <tile id="58" type="face" probability="2" />
 <tile id="59" type="face" probability="2" />
 <tile id="60" type="face" probability="5" />
 <tile id="77" type="face">
  <properties>
   <property name="name" value="crypt_block" />
  </properties>
 </tile>
 <tile id="78" type="face" />
 <tile id="79" type="face" />
 <tile id="80" type="face" />
 <tile id="81" type="face" />
 <tile id="96" type="face" />
 <tile id="97" type="face" />
 <tile id="98" type="face" probability="12" />
 <tile id="99" type="face" probability="12" />
 <tile id="100" type="face" probability="12" />
 <tile id="101" type="face" probability="12" />
 <tile id="102" type="face" probability="4" />
 <tile id="103" type="face" probability="9" />
 <tile id="104" type="face" probability="2" />
 <tile id="105" type="face" probability="2" />
 <tile id="106" type="face" probability="5" />
 <tile id="107" type="face" />
 <tile id="108" type="face" />
 <tile id="128" type="face" />
 <tile id="129" type="face" />
 <tile id="130" type="face" probability="12" />
 <tile id="131" type="face" probability="12" />
 <tile id="132" type="face" probability="12" />
 <tile id="133" type="face" probability="12" />
 <tile id="134" type="face" probability="4" />
 <tile id="135" type="face" probability="9" />
 <tile id="136" type="face" probability="2" />
 <tile id="137" type="face" probability="2" />
 <tile id="138" type="face" probability="5" />
 <tile id="155" type="face">
  <properties>
   <property name="name" value="moss_block" />
  </properties>
 </tile>
 <tile id="156" type="face" />
 <tile id="157" type="face" />
 <tile id="158" type="face" />
 <tile id="159" type="face" />
 <tile id="174" type="face" />
 <tile id="175" type="face" />
 <tile id="176" type="face" probability="12" />
 <tile id="177" type="face" probability="12" />
 <tile id="178" type="face" probability="12" />
 <tile id="179" type="face" probability="12" />
 <tile id="180" type="face" probability="4" />
 <tile id="181" type="face" probability="3" />
 <tile id="182" type="face" probability="2" />
 <tile id="183" type="face" probability="2" />
 <tile id="184" type="face" probability="5" />
 <tile id="185" type="face" />
 <tile id="186" type="face" />
 <tile id="206" type="face" />
 <tile id="207" type="face" />
 <tile id="208" type="face" probability="12" />
 <tile id="209" type="face" probability="12" />
 <tile id="210" type="face" probability="12" />
 <tile id="211" type="face" probability="12" />
 <tile id="212" type="face" probability="4" />
 <tile id="213" type="face" probability="3" />
 <tile id="214" type="face" probability="2" />
 <tile id="215" type="face" probability="2" />
 <tile id="216" type="face" probability="5" />
 <tile id="233" type="face">
  <properties>
   <property name="name" value="ember_block" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="crypt" type="mixed" tile="-1">
   <wangcolor name="wall" color="#434e6c" tile="-1" probability="1" />
   <wangtile tileid="0" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="2" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="3" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="4" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="5" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="6" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="7" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="8" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="9" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="10" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="11" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="12" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="13" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="14" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="15" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="16" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="17" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="18" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="19" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="20" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="21" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="22" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="23" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="24" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="25" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="26" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="27" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="28" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="29" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="30" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="31" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="32" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="33" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="34" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="35" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="36" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="37" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="38" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="39" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="40" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="41" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="42" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="43" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="44" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="45" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="46" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="47" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="48" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="49" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="50" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="51" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="52" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="53" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="54" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="55" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="56" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="57" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="58" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="59" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="60" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="61" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="62" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="63" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="64" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="65" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="66" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="67" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="68" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="69" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="70" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="71" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="72" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="73" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="74" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="75" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="76" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="ember" type="mixed" tile="-1">
   <wangcolor name="wall" color="#5a282c" tile="-1" probability="1" />
   <wangtile tileid="156" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="157" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="158" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="159" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="160" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="161" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="162" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="163" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="164" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="165" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="166" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="167" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="168" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="169" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="170" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="171" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="172" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="173" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="174" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="175" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="176" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="177" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="178" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="179" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="180" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="181" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="182" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="183" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="184" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="185" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="186" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="187" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="188" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="189" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="190" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="191" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="192" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="193" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="194" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="195" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="196" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="197" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="198" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="199" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="200" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="201" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="202" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="203" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="204" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="205" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="206" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="207" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="208" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="209" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="210" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="211" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="212" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="213" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="214" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="215" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="216" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="217" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="218" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="219" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="220" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="221" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="222" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="223" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="224" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="225" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="226" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="227" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="228" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="229" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="230" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="231" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="232" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="moss" type="mixed" tile="-1">
   <wangcolor name="wall" color="#4a4c3a" tile="-1" probability="1" />
   <wangtile tileid="78" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="79" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="80" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="81" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="82" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="83" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="84" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="85" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="86" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="87" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="88" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="89" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="90" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="91" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="92" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="93" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="94" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="95" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="96" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="97" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="98" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="99" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="100" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="101" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="102" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="103" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="104" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="105" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="106" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="107" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="108" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="109" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="110" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="111" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="112" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="113" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="114" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="115" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="116" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="117" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="118" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="119" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="120" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="121" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="122" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="123" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="124" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="125" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="126" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="127" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="128" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="129" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="130" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="131" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="132" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="133" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="134" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="135" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="136" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="137" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="138" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="139" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="140" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="141" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="142" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="143" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="144" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="145" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="146" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="147" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="148" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="149" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="150" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="151" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="152" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="153" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="154" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="themes" type="mixed" tile="-1">
   <wangcolor name="crypt" color="#434e6c" tile="-1" probability="1" />
   <wangcolor name="moss" color="#4a4c3a" tile="-1" probability="1" />
   <wangcolor name="ember" color="#5a282c" tile="-1" probability="1" />
   <wangtile tileid="0" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="2" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="3" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="4" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="5" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="6" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="7" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="8" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="9" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="10" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="11" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="12" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="13" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="14" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="15" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="16" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="17" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="18" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="19" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="20" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="21" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="22" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="23" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="24" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="25" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="26" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="27" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="28" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="29" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="30" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="31" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="32" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="33" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="34" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="35" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="36" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="37" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="38" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="39" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="40" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="41" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="42" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="43" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="44" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="45" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="46" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="47" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="48" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="49" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="50" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="51" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="52" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="53" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="54" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="55" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="56" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="57" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="58" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="59" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="60" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="61" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="62" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="63" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="64" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="65" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="66" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="67" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="68" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="69" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="70" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="71" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="72" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="73" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="74" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="75" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="76" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="78" wangid="2,0,0,0,0,0,0,0" />
   <wangtile tileid="79" wangid="0,0,2,0,0,0,0,0" />
   <wangtile tileid="80" wangid="2,0,2,0,0,0,0,0" />
   <wangtile tileid="81" wangid="2,2,2,0,0,0,0,0" />
   <wangtile tileid="82" wangid="0,0,0,0,2,0,0,0" />
   <wangtile tileid="83" wangid="2,0,0,0,2,0,0,0" />
   <wangtile tileid="84" wangid="2,0,0,0,2,0,0,0" />
   <wangtile tileid="85" wangid="2,0,0,0,2,0,0,0" />
   <wangtile tileid="86" wangid="2,0,0,0,2,0,0,0" />
   <wangtile tileid="87" wangid="0,0,2,0,2,0,0,0" />
   <wangtile tileid="88" wangid="2,0,2,0,2,0,0,0" />
   <wangtile tileid="89" wangid="2,2,2,0,2,0,0,0" />
   <wangtile tileid="90" wangid="0,0,2,2,2,0,0,0" />
   <wangtile tileid="91" wangid="2,0,2,2,2,0,0,0" />
   <wangtile tileid="92" wangid="2,2,2,2,2,0,0,0" />
   <wangtile tileid="93" wangid="2,2,2,2,2,0,0,0" />
   <wangtile tileid="94" wangid="2,2,2,2,2,0,0,0" />
   <wangtile tileid="95" wangid="2,2,2,2,2,0,0,0" />
   <wangtile tileid="96" wangid="0,0,0,0,0,0,2,0" />
   <wangtile tileid="97" wangid="2,0,0,0,0,0,2,0" />
   <wangtile tileid="98" wangid="0,0,2,0,0,0,2,0" />
   <wangtile tileid="99" wangid="0,0,2,0,0,0,2,0" />
   <wangtile tileid="100" wangid="0,0,2,0,0,0,2,0" />
   <wangtile tileid="101" wangid="0,0,2,0,0,0,2,0" />
   <wangtile tileid="102" wangid="0,0,2,0,0,0,2,0" />
   <wangtile tileid="103" wangid="0,0,2,0,0,0,2,0" />
   <wangtile tileid="104" wangid="0,0,2,0,0,0,2,0" />
   <wangtile tileid="105" wangid="0,0,2,0,0,0,2,0" />
   <wangtile tileid="106" wangid="0,0,2,0,0,0,2,0" />
   <wangtile tileid="107" wangid="2,0,2,0,0,0,2,0" />
   <wangtile tileid="108" wangid="2,2,2,0,0,0,2,0" />
   <wangtile tileid="109" wangid="0,0,0,0,2,0,2,0" />
   <wangtile tileid="110" wangid="2,0,0,0,2,0,2,0" />
   <wangtile tileid="111" wangid="0,0,2,0,2,0,2,0" />
   <wangtile tileid="112" wangid="2,0,2,0,2,0,2,0" />
   <wangtile tileid="113" wangid="2,2,2,0,2,0,2,0" />
   <wangtile tileid="114" wangid="0,0,2,2,2,0,2,0" />
   <wangtile tileid="115" wangid="2,0,2,2,2,0,2,0" />
   <wangtile tileid="116" wangid="2,2,2,2,2,0,2,0" />
   <wangtile tileid="117" wangid="0,0,0,0,2,2,2,0" />
   <wangtile tileid="118" wangid="2,0,0,0,2,2,2,0" />
   <wangtile tileid="119" wangid="0,0,2,0,2,2,2,0" />
   <wangtile tileid="120" wangid="2,0,2,0,2,2,2,0" />
   <wangtile tileid="121" wangid="2,2,2,0,2,2,2,0" />
   <wangtile tileid="122" wangid="0,0,2,2,2,2,2,0" />
   <wangtile tileid="123" wangid="0,0,2,2,2,2,2,0" />
   <wangtile tileid="124" wangid="0,0,2,2,2,2,2,0" />
   <wangtile tileid="125" wangid="0,0,2,2,2,2,2,0" />
   <wangtile tileid="126" wangid="2,0,2,2,2,2,2,0" />
   <wangtile tileid="127" wangid="2,2,2,2,2,2,2,0" />
   <wangtile tileid="128" wangid="2,0,0,0,0,0,2,2" />
   <wangtile tileid="129" wangid="2,0,2,0,0,0,2,2" />
   <wangtile tileid="130" wangid="2,2,2,0,0,0,2,2" />
   <wangtile tileid="131" wangid="2,2,2,0,0,0,2,2" />
   <wangtile tileid="132" wangid="2,2,2,0,0,0,2,2" />
   <wangtile tileid="133" wangid="2,2,2,0,0,0,2,2" />
   <wangtile tileid="134" wangid="2,2,2,0,0,0,2,2" />
   <wangtile tileid="135" wangid="2,2,2,0,0,0,2,2" />
   <wangtile tileid="136" wangid="2,2,2,0,0,0,2,2" />
   <wangtile tileid="137" wangid="2,2,2,0,0,0,2,2" />
   <wangtile tileid="138" wangid="2,2,2,0,0,0,2,2" />
   <wangtile tileid="139" wangid="2,0,0,0,2,0,2,2" />
   <wangtile tileid="140" wangid="2,0,2,0,2,0,2,2" />
   <wangtile tileid="141" wangid="2,2,2,0,2,0,2,2" />
   <wangtile tileid="142" wangid="2,0,2,2,2,0,2,2" />
   <wangtile tileid="143" wangid="2,2,2,2,2,0,2,2" />
   <wangtile tileid="144" wangid="2,0,0,0,2,2,2,2" />
   <wangtile tileid="145" wangid="2,0,0,0,2,2,2,2" />
   <wangtile tileid="146" wangid="2,0,0,0,2,2,2,2" />
   <wangtile tileid="147" wangid="2,0,0,0,2,2,2,2" />
   <wangtile tileid="148" wangid="2,0,2,0,2,2,2,2" />
   <wangtile tileid="149" wangid="2,2,2,0,2,2,2,2" />
   <wangtile tileid="150" wangid="2,0,2,2,2,2,2,2" />
   <wangtile tileid="151" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="152" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="153" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="154" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="156" wangid="3,0,0,0,0,0,0,0" />
   <wangtile tileid="157" wangid="0,0,3,0,0,0,0,0" />
   <wangtile tileid="158" wangid="3,0,3,0,0,0,0,0" />
   <wangtile tileid="159" wangid="3,3,3,0,0,0,0,0" />
   <wangtile tileid="160" wangid="0,0,0,0,3,0,0,0" />
   <wangtile tileid="161" wangid="3,0,0,0,3,0,0,0" />
   <wangtile tileid="162" wangid="3,0,0,0,3,0,0,0" />
   <wangtile tileid="163" wangid="3,0,0,0,3,0,0,0" />
   <wangtile tileid="164" wangid="3,0,0,0,3,0,0,0" />
   <wangtile tileid="165" wangid="0,0,3,0,3,0,0,0" />
   <wangtile tileid="166" wangid="3,0,3,0,3,0,0,0" />
   <wangtile tileid="167" wangid="3,3,3,0,3,0,0,0" />
   <wangtile tileid="168" wangid="0,0,3,3,3,0,0,0" />
   <wangtile tileid="169" wangid="3,0,3,3,3,0,0,0" />
   <wangtile tileid="170" wangid="3,3,3,3,3,0,0,0" />
   <wangtile tileid="171" wangid="3,3,3,3,3,0,0,0" />
   <wangtile tileid="172" wangid="3,3,3,3,3,0,0,0" />
   <wangtile tileid="173" wangid="3,3,3,3,3,0,0,0" />
   <wangtile tileid="174" wangid="0,0,0,0,0,0,3,0" />
   <wangtile tileid="175" wangid="3,0,0,0,0,0,3,0" />
   <wangtile tileid="176" wangid="0,0,3,0,0,0,3,0" />
   <wangtile tileid="177" wangid="0,0,3,0,0,0,3,0" />
   <wangtile tileid="178" wangid="0,0,3,0,0,0,3,0" />
   <wangtile tileid="179" wangid="0,0,3,0,0,0,3,0" />
   <wangtile tileid="180" wangid="0,0,3,0,0,0,3,0" />
   <wangtile tileid="181" wangid="0,0,3,0,0,0,3,0" />
   <wangtile tileid="182" wangid="0,0,3,0,0,0,3,0" />
   <wangtile tileid="183" wangid="0,0,3,0,0,0,3,0" />
   <wangtile tileid="184" wangid="0,0,3,0,0,0,3,0" />
   <wangtile tileid="185" wangid="3,0,3,0,0,0,3,0" />
   <wangtile tileid="186" wangid="3,3,3,0,0,0,3,0" />
   <wangtile tileid="187" wangid="0,0,0,0,3,0,3,0" />
   <wangtile tileid="188" wangid="3,0,0,0,3,0,3,0" />
   <wangtile tileid="189" wangid="0,0,3,0,3,0,3,0" />
   <wangtile tileid="190" wangid="3,0,3,0,3,0,3,0" />
   <wangtile tileid="191" wangid="3,3,3,0,3,0,3,0" />
   <wangtile tileid="192" wangid="0,0,3,3,3,0,3,0" />
   <wangtile tileid="193" wangid="3,0,3,3,3,0,3,0" />
   <wangtile tileid="194" wangid="3,3,3,3,3,0,3,0" />
   <wangtile tileid="195" wangid="0,0,0,0,3,3,3,0" />
   <wangtile tileid="196" wangid="3,0,0,0,3,3,3,0" />
   <wangtile tileid="197" wangid="0,0,3,0,3,3,3,0" />
   <wangtile tileid="198" wangid="3,0,3,0,3,3,3,0" />
   <wangtile tileid="199" wangid="3,3,3,0,3,3,3,0" />
   <wangtile tileid="200" wangid="0,0,3,3,3,3,3,0" />
   <wangtile tileid="201" wangid="0,0,3,3,3,3,3,0" />
   <wangtile tileid="202" wangid="0,0,3,3,3,3,3,0" />
   <wangtile tileid="203" wangid="0,0,3,3,3,3,3,0" />
   <wangtile tileid="204" wangid="3,0,3,3,3,3,3,0" />
   <wangtile tileid="205" wangid="3,3,3,3,3,3,3,0" />
   <wangtile tileid="206" wangid="3,0,0,0,0,0,3,3" />
   <wangtile tileid="207" wangid="3,0,3,0,0,0,3,3" />
   <wangtile tileid="208" wangid="3,3,3,0,0,0,3,3" />
   <wangtile tileid="209" wangid="3,3,3,0,0,0,3,3" />
   <wangtile tileid="210" wangid="3,3,3,0,0,0,3,3" />
   <wangtile tileid="211" wangid="3,3,3,0,0,0,3,3" />
   <wangtile tileid="212" wangid="3,3,3,0,0,0,3,3" />
   <wangtile tileid="213" wangid="3,3,3,0,0,0,3,3" />
   <wangtile tileid="214" wangid="3,3,3,0,0,0,3,3" />
   <wangtile tileid="215" wangid="3,3,3,0,0,0,3,3" />
   <wangtile tileid="216" wangid="3,3,3,0,0,0,3,3" />
   <wangtile tileid="217" wangid="3,0,0,0,3,0,3,3" />
   <wangtile tileid="218" wangid="3,0,3,0,3,0,3,3" />
   <wangtile tileid="219" wangid="3,3,3,0,3,0,3,3" />
   <wangtile tileid="220" wangid="3,0,3,3,3,0,3,3" />
   <wangtile tileid="221" wangid="3,3,3,3,3,0,3,3" />
   <wangtile tileid="222" wangid="3,0,0,0,3,3,3,3" />
   <wangtile tileid="223" wangid="3,0,0,0,3,3,3,3" />
   <wangtile tileid="224" wangid="3,0,0,0,3,3,3,3" />
   <wangtile tileid="225" wangid="3,0,0,0,3,3,3,3" />
   <wangtile tileid="226" wangid="3,0,3,0,3,3,3,3" />
   <wangtile tileid="227" wangid="3,3,3,0,3,3,3,3" />
   <wangtile tileid="228" wangid="3,0,3,3,3,3,3,3" />
   <wangtile tileid="229" wangid="3,3,3,3,3,3,3,3" />
   <wangtile tileid="230" wangid="3,3,3,3,3,3,3,3" />
   <wangtile tileid="231" wangid="3,3,3,3,3,3,3,3" />
   <wangtile tileid="232" wangid="3,3,3,3,3,3,3,3" />
  </wangset>
 </wangsets>
</tileset>
