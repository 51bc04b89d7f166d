<?xml version="1.0"?>
<tileset version="1.8" name="town" tilewidth="16" tileheight="16" tilecount="288" columns="16">
 <image source="town.png" width="256" height="288" />
 <tile id="0" type="lawn" probability="540" />
 <tile id="1" type="lawn" probability="540" />
 <tile id="2" type="lawn" probability="540" />
 <tile id="3" type="lawn" probability="540" />
 <tile id="4" type="lawn" probability="540" />
 <tile id="5" type="lawn" probability="540" />
 <tile id="6" type="lawn" probability="540" />
 <tile id="7" type="lawn" probability="540" />
 <tile id="8" type="lot" probability="400" />
 <tile id="9" type="lot" probability="400" />
 <tile id="10" type="lot" probability="400" />
 <tile id="11" type="verge" probability="670" />
 <tile id="12" type="verge" probability="670" />
 <tile id="13" type="verge" probability="670" />
 <tile id="14" type="street" probability="1500" />
 <tile id="15" type="street" probability="1500" />
 <tile id="16" type="street" probability="550" />
 <tile id="17" type="street" probability="550" />
 <tile id="18" type="street" probability="1200" />
 <tile id="19" type="street" probability="1200" />
 <tile id="20" type="street" probability="910" />
 <tile id="21" type="street" probability="910" />
 <tile id="22" type="street" probability="1200" />
 <tile id="23" type="street" probability="1200" />
 <tile id="24" type="street" probability="910" />
 <tile id="25" type="street" probability="910" />
 <tile id="26" type="street" probability="1100" />
 <tile id="27" type="street" probability="1100" />
 <tile id="28" type="street" probability="890" />
 <tile id="29" type="street" probability="890" />
 <tile id="30" type="street" probability="33" />
 <tile id="31" type="street" probability="33" />
 <tile id="32" type="street" probability="670" />
 <tile id="33" type="street" probability="670" />
 <tile id="34" type="street" probability="530" />
 <tile id="35" type="street" probability="530" />
 <tile id="36" type="street" probability="420" />
 <tile id="37" type="street" probability="420" />
 <tile id="38" type="street" probability="560" />
 <tile id="39" type="street" probability="560" />
 <tile id="40" type="street" probability="440" />
 <tile id="41" type="street" probability="440" />
 <tile id="42" type="street" probability="100" />
 <tile id="43" type="street" probability="100" />
 <tile id="44" type="street" probability="310" />
 <tile id="45" type="street" probability="310" />
 <tile id="46" type="street" probability="250" />
 <tile id="47" type="street" probability="250" />
 <tile id="48" type="street" probability="230" />
 <tile id="49" type="street" probability="230" />
 <tile id="50" type="street" probability="170" />
 <tile id="51" type="street" probability="170" />
 <tile id="52" type="street" probability="130" />
 <tile id="53" type="street" probability="130" />
 <tile id="54" type="street" probability="140" />
 <tile id="55" type="street" probability="140" />
 <tile id="56" type="street" probability="160" />
 <tile id="57" type="street" probability="160" />
 <tile id="58" type="street" probability="730" />
 <tile id="59" type="street" probability="730" />
 <tile id="60" type="street" probability="1300" />
 <tile id="61" type="street" probability="1300" />
 <tile id="62" type="street" probability="1100" />
 <tile id="63" type="street" probability="1100" />
 <tile id="64" type="street" probability="910" />
 <tile id="65" type="street" probability="910" />
 <tile id="66" type="street" probability="1100" />
 <tile id="67" type="street" probability="1100" />
 <tile id="68" type="street" probability="910" />
 <tile id="69" type="street" probability="910" />
 <tile id="70" type="street" probability="910" />
 <tile id="71" type="street" probability="910" />
 <tile id="72" type="street" probability="760" />
 <tile id="73" type="street" probability="760" />
 <tile id="74" type="street" probability="260" />
 <tile id="75" type="street" probability="260" />
 <tile id="76" type="street" probability="260" />
 <tile id="77" type="street" probability="260" />
 <tile id="78" type="street" probability="210" />
 <tile id="79" type="street" probability="210" />
 <tile id="80" type="street" probability="940" />
 <tile id="81" type="street" probability="940" />
 <tile id="82" type="street" probability="150" />
 <tile id="83" type="street" probability="150" />
 <tile id="84" type="street" probability="120" />
 <tile id="85" type="street" probability="120" />
 <tile id="86" type="street" probability="160" />
 <tile id="87" type="street" probability="160" />
 <tile id="88" type="street" probability="210" />
 <tile id="89" type="street" probability="210" />
 <tile id="90" type="street" probability="42">
  <properties>
   <property name="name" value="crossroads" />
  </properties>
 </tile>
 <tile id="91" type="street" probability="42" />
 <tile id="92" type="street" probability="1400" />
 <tile id="93" type="street" probability="1400" />
 <tile id="94" type="street" probability="2100" />
 <tile id="95" type="street" probability="2100" />
 <tile id="96" type="square" probability="3" />
 <tile id="97" type="square" probability="3" />
 <tile id="98" type="square" probability="3" />
 <tile id="99" type="square" probability="3" />
 <tile id="100" type="square" probability="3" />
 <tile id="101" type="square" probability="3" />
 <tile id="102" type="square" probability="3" />
 <tile id="103" type="square" probability="3" />
 <tile id="104" type="square" probability="3" />
 <tile id="105" type="garden" probability="100" />
 <tile id="106" type="garden" probability="50" />
 <tile id="107" type="garden" probability="50" />
 <tile id="108" type="garden" probability="440" />
 <tile id="109" type="garden" probability="440" />
 <tile id="110" type="garden" probability="100" />
 <tile id="111" type="garden" probability="100" />
 <tile id="112" type="garden" probability="450" />
 <tile id="113" type="garden" probability="450" />
 <tile id="114" type="garden" probability="450" />
 <tile id="115" type="garden" probability="450" />
 <tile id="116" type="garden" probability="1800" />
 <tile id="117" type="garden" probability="3600" />
 <tile id="118" type="garden" probability="1800" />
 <tile id="119" type="garden" probability="900" />
 <tile id="120" type="garden" probability="900" />
 <tile id="121" type="garden" probability="50" />
 <tile id="122" type="garden" probability="50" />
 <tile id="123" type="garden" probability="50" />
 <tile id="124" type="garden" probability="50" />
 <tile id="125" type="garden" probability="220" />
 <tile id="126" type="garden" probability="220" />
 <tile id="127" type="garden" probability="220" />
 <tile id="128" type="garden" probability="220" />
 <tile id="129" type="garden" probability="50" />
 <tile id="130" type="garden" probability="50" />
 <tile id="131" type="garden" probability="50" />
 <tile id="132" type="garden" probability="50" />
 <tile id="133" type="orchard" probability="50" />
 <tile id="134" type="orchard" probability="50" />
 <tile id="135" type="orchard" probability="50" />
 <tile id="136" type="orchard" probability="50" />
 <tile id="137" type="orchard" probability="660" />
 <tile id="138" type="orchard" probability="220" />
 <tile id="139" type="orchard" probability="50" />
 <tile id="140" type="orchard" probability="50" />
 <tile id="141" type="orchard" probability="50" />
 <tile id="142" type="orchard" probability="50" />
 <tile id="143" type="orchard" probability="900" />
 <tile id="144" type="orchard" probability="900" />
 <tile id="145" type="orchard" probability="5400" />
 <tile id="146" type="orchard" probability="1800" />
 <tile id="147" type="orchard" probability="450" />
 <tile id="148" type="orchard" probability="900" />
 <tile id="149" type="orchard" probability="450" />
 <tile id="150" type="orchard" probability="50" />
 <tile id="151" type="orchard" probability="50" />
 <tile id="152" type="orchard" probability="50" />
 <tile id="153" type="orchard" probability="50" />
 <tile id="154" type="orchard" probability="440" />
 <tile id="155" type="orchard" probability="440" />
 <tile id="156" type="orchard" probability="50" />
 <tile id="157" type="orchard" probability="50" />
 <tile id="158" type="orchard" probability="50" />
 <tile id="159" type="orchard" probability="50" />
 <tile id="160" type="house" probability="915" />
 <tile id="161" type="house" probability="305" />
 <tile id="162" type="house" probability="610" />
 <tile id="163" type="house" probability="610" />
 <tile id="164" type="house" probability="1220" />
 <tile id="165" type="house" probability="610" />
 <tile id="166" type="house" probability="610" />
 <tile id="167" type="house" probability="610" />
 <tile id="168" type="house" probability="915" />
 <tile id="169" type="house" probability="305" />
 <tile id="170" type="house" probability="305" />
 <tile id="171" type="house" probability="305" />
 <tile id="172" type="house" probability="1220" />
 <tile id="173" type="house" probability="610" />
 <tile id="174" type="house" probability="1220" />
 <tile id="175" type="house" probability="610" />
 <tile id="176" type="house" probability="915" />
 <tile id="177" type="house" probability="610" />
 <tile id="178" type="house" probability="305" />
 <tile id="179" type="house" probability="1220" />
 <tile id="180" type="house" probability="610" />
 <tile id="181" type="house" probability="1220" />
 <tile id="182" type="house" probability="610" />
 <tile id="183" type="house" probability="1035" />
 <tile id="184" type="house" probability="1035" />
 <tile id="185" type="house" probability="345" />
 <tile id="186" type="house" probability="345" />
 <tile id="187" type="house" probability="345" />
 <tile id="188" type="house" probability="690" />
 <tile id="189" type="house" probability="1380" />
 <tile id="190" type="house" probability="690" />
 <tile id="191" type="house" probability="1380" />
 <tile id="192" type="house" probability="690" />
 <tile id="193" type="house" probability="690" />
 <tile id="194" type="house" probability="690" />
 <tile id="195" type="house" probability="1035" />
 <tile id="196" type="house" probability="1035" />
 <tile id="197" type="house" probability="690" />
 <tile id="198" type="house" probability="345" />
 <tile id="199" type="house" probability="690" />
 <tile id="200" type="house" probability="690" />
 <tile id="201" type="house" probability="690" />
 <tile id="202" type="house" probability="1380" />
 <tile id="203" type="house" probability="690" />
 <tile id="204" type="house" probability="690" />
 <tile id="205" type="house" probability="690" />
 <tile id="206" type="house" probability="690" />
 <tile id="207" type="house" probability="690" />
 <tile id="208" type="house" probability="230" />
 <tile id="209" type="house" probability="230" />
 <tile id="210" type="house" probability="230" />
 <tile id="211" type="house" probability="920" />
 <tile id="212" type="house" probability="460" />
 <tile id="213" type="house" probability="920" />
 <tile id="214" type="house" probability="460" />
 <tile id="215" type="house" probability="920" />
 <tile id="216" type="house" probability="460" />
 <tile id="217" type="house" probability="460" />
 <tile id="218" type="house" probability="920" />
 <tile id="219" type="house" probability="690" />
 <tile id="220" type="house" probability="460" />
 <tile id="221" type="house" probability="230" />
 <tile id="222" type="house" probability="460" />
 <tile id="223" type="house" probability="460" />
 <tile id="224" type="house" probability="460" />
 <tile id="225" type="house" probability="460" />
 <tile id="226" type="house" probability="460" />
 <tile id="227" type="house" probability="460" />
 <tile id="228" type="house" probability="920" />
 <tile id="229" type="house" probability="460" />
 <tile id="230" type="house" probability="460" />
 <tile id="231" type="house" probability="460" />
 <tile id="232" type="house" probability="460" />
 <tile id="233" type="house" probability="465" />
 <tile id="234" type="house" probability="465" />
 <tile id="235" type="house" probability="310" />
 <tile id="236" type="house" probability="155" />
 <tile id="237" type="house" probability="930" />
 <tile id="238" type="house" probability="930" />
 <tile id="239" type="house" probability="930" />
 <tile id="240" type="house" probability="310" />
 <tile id="241" type="house" probability="310" />
 <tile id="242" type="house" probability="310" />
 <tile id="243" type="house" probability="620" />
 <tile id="244" type="house" probability="310" />
 <tile id="245" type="house" probability="310" />
 <tile id="246" type="house" probability="310" />
 <tile id="247" type="house" probability="310" />
 <tile id="248" type="house" probability="405" />
 <tile id="249" type="house" probability="405" />
 <tile id="250" type="house" probability="405" />
 <tile id="251" type="house" probability="135" />
 <tile id="252" type="house" probability="135" />
 <tile id="253" type="house" probability="135" />
 <tile id="254" type="house" probability="270" />
 <tile id="255" type="house" probability="540" />
 <tile id="256" type="house" probability="270" />
 <tile id="257" type="house" probability="270" />
 <tile id="258" type="house" probability="270" />
 <tile id="259" type="house" probability="270" />
 <tile id="260" type="house" probability="270" />
 <tile id="261" type="house" probability="270" />
 <tile id="262" type="house" probability="540" />
 <tile id="263" type="house" probability="270" />
 <tile id="264" type="house" probability="270" />
 <tile id="265" type="house" probability="270" />
 <tile id="266" type="house" probability="270" />
 <tile id="267" type="house" probability="270" />
 <tile id="268" type="house" probability="540" />
 <tile id="269" type="house" probability="270" />
 <tile id="270" type="house" probability="270" />
 <tile id="271" type="house" probability="270" />
 <tile id="272" type="house" probability="270" />
 <tile id="273" type="house" probability="270" />
 <tile id="274" type="house" probability="270" />
 <wangsets>
  <wangset name="town" type="edge" tile="-1">
   <wangcolor name="grass" color="#77ab4c" tile="-1" probability="1" />
   <wangcolor name="verge" color="#77ab4c" tile="-1" probability="1" />
   <wangcolor name="front" color="#77ab4c" tile="-1" probability="1" />
   <wangcolor name="road east 2" color="#dfd1ae" tile="-1" probability="1" />
   <wangcolor name="road east 1" color="#dfd1ae" tile="-1" probability="1" />
   <wangcolor name="road" color="#c8b797" tile="-1" probability="1" />
   <wangcolor name="road east 3" color="#dfd1ae" tile="-1" probability="1" />
   <wangcolor name="road east 4" color="#dfd1ae" tile="-1" probability="1" />
   <wangcolor name="road east 5" color="#dfd1ae" tile="-1" probability="1" />
   <wangcolor name="road east 6" color="#c8b797" tile="-1" probability="1" />
   <wangcolor name="road east 7" color="#dfd1ae" tile="-1" probability="1" />
   <wangcolor name="road east 8" color="#dfd1ae" tile="-1" probability="1" />
   <wangcolor name="road east 9" color="#c8b797" tile="-1" probability="1" />
   <wangcolor name="road south 1" color="#dfd1ae" tile="-1" probability="1" />
   <wangcolor name="road south 2" color="#dfd1ae" tile="-1" probability="1" />
   <wangcolor name="road south 3" color="#c8b797" tile="-1" probability="1" />
   <wangcolor name="road south 4" color="#dfd1ae" tile="-1" probability="1" />
   <wangcolor name="road south 5" color="#c8b797" tile="-1" probability="1" />
   <wangcolor name="road south 6" color="#c8b797" tile="-1" probability="1" />
   <wangcolor name="road south 7" color="#dfd1ae" tile="-1" probability="1" />
   <wangcolor name="square 1" color="#dfd1ae" tile="-1" probability="1" />
   <wangcolor name="square 2" color="#dfd1ae" tile="-1" probability="1" />
   <wangcolor name="square 3" color="#77ab4c" tile="-1" probability="1" />
   <wangcolor name="square 4" color="#dfd1ae" tile="-1" probability="1" />
   <wangcolor name="square 5" color="#54516a" tile="-1" probability="1" />
   <wangcolor name="square 6" color="#dfd1ae" tile="-1" probability="1" />
   <wangcolor name="square 7" color="#77ab4c" tile="-1" probability="1" />
   <wangcolor name="square 8" color="#dfd1ae" tile="-1" probability="1" />
   <wangcolor name="garden north" color="#77503b" tile="-1" probability="1" />
   <wangcolor name="garden west" color="#77503b" tile="-1" probability="1" />
   <wangcolor name="garden inside" color="#77503b" tile="-1" probability="1" />
   <wangcolor name="garden east" color="#77503b" tile="-1" probability="1" />
   <wangcolor name="garden south" color="#d6b478" tile="-1" probability="1" />
   <wangcolor name="orchard north" color="#77ab4c" tile="-1" probability="1" />
   <wangcolor name="orchard west" color="#77ab4c" tile="-1" probability="1" />
   <wangcolor name="orchard inside" color="#f3bcb8" tile="-1" probability="1" />
   <wangcolor name="orchard east" color="#77ab4c" tile="-1" probability="1" />
   <wangcolor name="orchard south" color="#d6b478" tile="-1" probability="1" />
   <wangcolor name="cottage 1" color="#d4a844" tile="-1" probability="1" />
   <wangcolor name="cottage 2" color="#e9c75c" tile="-1" probability="1" />
   <wangcolor name="cottage 3" color="#a0703f" tile="-1" probability="1" />
   <wangcolor name="cabin 1" color="#68b493" tile="-1" probability="1" />
   <wangcolor name="cabin 2" color="#2b6e68" tile="-1" probability="1" />
   <wangcolor name="cabin 3" color="#a0703f" tile="-1" probability="1" />
   <wangcolor name="lodge 1" color="#dd7e52" tile="-1" probability="1" />
   <wangcolor name="lodge 2" color="#76343b" tile="-1" probability="1" />
   <wangcolor name="lodge 3" color="#a0703f" tile="-1" probability="1" />
   <wangcolor name="bakery 1" color="#c25a42" tile="-1" probability="1" />
   <wangcolor name="bakery 2" color="#9e3f3a" tile="-1" probability="1" />
   <wangcolor name="bakery 3" color="#dd7e52" tile="-1" probability="1" />
   <wangcolor name="bakery 4" color="#e2bf80" tile="-1" probability="1" />
   <wangcolor name="bakery 5" color="#c25a42" tile="-1" probability="1" />
   <wangcolor name="smithy 1" color="#5575a0" tile="-1" probability="1" />
   <wangcolor name="smithy 2" color="#5575a0" tile="-1" probability="1" />
   <wangcolor name="smithy 3" color="#7599bb" tile="-1" probability="1" />
   <wangcolor name="smithy 4" color="#54352f" tile="-1" probability="1" />
   <wangcolor name="smithy 5" color="#a0703f" tile="-1" probability="1" />
   <wangcolor name="shop 1" color="#5575a0" tile="-1" probability="1" />
   <wangcolor name="shop 2" color="#293257" tile="-1" probability="1" />
   <wangcolor name="shop 3" color="#f5e7c4" tile="-1" probability="1" />
   <wangcolor name="shop 4" color="#f5e7c4" tile="-1" probability="1" />
   <wangcolor name="shop 5" color="#a0703f" tile="-1" probability="1" />
   <wangcolor name="villa 1" color="#3f907c" tile="-1" probability="1" />
   <wangcolor name="villa 2" color="#2b6e68" tile="-1" probability="1" />
   <wangcolor name="villa 3" color="#827876" tile="-1" probability="1" />
   <wangcolor name="villa 4" color="#928882" tile="-1" probability="1" />
   <wangcolor name="villa 5" color="#a0703f" tile="-1" probability="1" />
   <wangcolor name="farmhouse 1" color="#d4a844" tile="-1" probability="1" />
   <wangcolor name="farmhouse 2" color="#d4a844" tile="-1" probability="1" />
   <wangcolor name="farmhouse 3" color="#e9c75c" tile="-1" probability="1" />
   <wangcolor name="farmhouse 4" color="#d4a844" tile="-1" probability="1" />
   <wangcolor name="farmhouse 5" color="#b08238" tile="-1" probability="1" />
   <wangcolor name="farmhouse 6" color="#d4a844" tile="-1" probability="1" />
   <wangcolor name="farmhouse 7" color="#e2bf80" tile="-1" probability="1" />
   <wangcolor name="farmhouse 8" color="#a0703f" tile="-1" probability="1" />
   <wangcolor name="inn 1" color="#c25a42" tile="-1" probability="1" />
   <wangcolor name="inn 2" color="#431f30" tile="-1" probability="1" />
   <wangcolor name="inn 3" color="#c25a42" tile="-1" probability="1" />
   <wangcolor name="inn 4" color="#9e3f3a" tile="-1" probability="1" />
   <wangcolor name="inn 5" color="#b2a89b" tile="-1" probability="1" />
   <wangcolor name="inn 6" color="#f5e7c4" tile="-1" probability="1" />
   <wangcolor name="inn 7" color="#b2a89b" tile="-1" probability="1" />
   <wangcolor name="inn 8" color="#b2a89b" tile="-1" probability="1" />
   <wangcolor name="inn 9" color="#54352f" tile="-1" probability="1" />
   <wangcolor name="inn 10" color="#c25a42" tile="-1" probability="1" />
   <wangcolor name="inn 11" color="#405784" tile="-1" probability="1" />
   <wangtile tileid="0" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="2" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="3" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="4" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="5" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="6" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="7" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="8" wangid="1,0,1,0,2,0,1,0" />
   <wangtile tileid="9" wangid="1,0,1,0,2,0,1,0" />
   <wangtile tileid="10" wangid="1,0,1,0,2,0,1,0" />
   <wangtile tileid="11" wangid="2,0,1,0,3,0,1,0" />
   <wangtile tileid="12" wangid="2,0,1,0,3,0,1,0" />
   <wangtile tileid="13" wangid="2,0,1,0,3,0,1,0" />
   <wangtile tileid="14" wangid="3,0,4,0,1,0,5,0" />
   <wangtile tileid="15" wangid="3,0,4,0,1,0,5,0" />
   <wangtile tileid="16" wangid="6,0,4,0,1,0,5,0" />
   <wangtile tileid="17" wangid="6,0,4,0,1,0,5,0" />
   <wangtile tileid="18" wangid="3,0,7,0,1,0,4,0" />
   <wangtile tileid="19" wangid="3,0,7,0,1,0,4,0" />
   <wangtile tileid="20" wangid="6,0,7,0,1,0,4,0" />
   <wangtile tileid="21" wangid="6,0,7,0,1,0,4,0" />
   <wangtile tileid="22" wangid="3,0,8,0,1,0,7,0" />
   <wangtile tileid="23" wangid="3,0,8,0,1,0,7,0" />
   <wangtile tileid="24" wangid="6,0,8,0,1,0,7,0" />
   <wangtile tileid="25" wangid="6,0,8,0,1,0,7,0" />
   <wangtile tileid="26" wangid="3,0,9,0,1,0,8,0" />
   <wangtile tileid="27" wangid="3,0,9,0,1,0,8,0" />
   <wangtile tileid="28" wangid="6,0,9,0,1,0,8,0" />
   <wangtile tileid="29" wangid="6,0,9,0,1,0,8,0" />
   <wangtile tileid="30" wangid="3,0,6,0,1,0,8,0" />
   <wangtile tileid="31" wangid="3,0,6,0,1,0,8,0" />
   <wangtile tileid="32" wangid="3,0,10,0,1,0,9,0" />
   <wangtile tileid="33" wangid="3,0,10,0,1,0,9,0" />
   <wangtile tileid="34" wangid="6,0,10,0,1,0,9,0" />
   <wangtile tileid="35" wangid="6,0,10,0,1,0,9,0" />
   <wangtile tileid="36" wangid="3,0,6,0,1,0,9,0" />
   <wangtile tileid="37" wangid="3,0,6,0,1,0,9,0" />
   <wangtile tileid="38" wangid="3,0,11,0,1,0,10,0" />
   <wangtile tileid="39" wangid="3,0,11,0,1,0,10,0" />
   <wangtile tileid="40" wangid="6,0,11,0,1,0,10,0" />
   <wangtile tileid="41" wangid="6,0,11,0,1,0,10,0" />
   <wangtile tileid="42" wangid="3,0,6,0,1,0,10,0" />
   <wangtile tileid="43" wangid="3,0,6,0,1,0,10,0" />
   <wangtile tileid="44" wangid="3,0,12,0,1,0,11,0" />
   <wangtile tileid="45" wangid="3,0,12,0,1,0,11,0" />
   <wangtile tileid="46" wangid="6,0,12,0,1,0,11,0" />
   <wangtile tileid="47" wangid="6,0,12,0,1,0,11,0" />
   <wangtile tileid="48" wangid="3,0,6,0,1,0,11,0" />
   <wangtile tileid="49" wangid="3,0,6,0,1,0,11,0" />
   <wangtile tileid="50" wangid="3,0,13,0,1,0,12,0" />
   <wangtile tileid="51" wangid="3,0,13,0,1,0,12,0" />
   <wangtile tileid="52" wangid="6,0,13,0,1,0,12,0" />
   <wangtile tileid="53" wangid="6,0,13,0,1,0,12,0" />
   <wangtile tileid="54" wangid="3,0,6,0,1,0,12,0" />
   <wangtile tileid="55" wangid="3,0,6,0,1,0,12,0" />
   <wangtile tileid="56" wangid="3,0,6,0,1,0,13,0" />
   <wangtile tileid="57" wangid="3,0,6,0,1,0,13,0" />
   <wangtile tileid="58" wangid="14,0,1,0,15,0,1,0" />
   <wangtile tileid="59" wangid="14,0,1,0,15,0,1,0" />
   <wangtile tileid="60" wangid="14,0,1,0,15,0,6,0" />
   <wangtile tileid="61" wangid="14,0,1,0,15,0,6,0" />
   <wangtile tileid="62" wangid="15,0,1,0,16,0,1,0" />
   <wangtile tileid="63" wangid="15,0,1,0,16,0,1,0" />
   <wangtile tileid="64" wangid="15,0,1,0,16,0,6,0" />
   <wangtile tileid="65" wangid="15,0,1,0,16,0,6,0" />
   <wangtile tileid="66" wangid="16,0,1,0,17,0,1,0" />
   <wangtile tileid="67" wangid="16,0,1,0,17,0,1,0" />
   <wangtile tileid="68" wangid="16,0,1,0,17,0,6,0" />
   <wangtile tileid="69" wangid="16,0,1,0,17,0,6,0" />
   <wangtile tileid="70" wangid="17,0,1,0,18,0,1,0" />
   <wangtile tileid="71" wangid="17,0,1,0,18,0,1,0" />
   <wangtile tileid="72" wangid="17,0,1,0,18,0,6,0" />
   <wangtile tileid="73" wangid="17,0,1,0,18,0,6,0" />
   <wangtile tileid="74" wangid="17,0,1,0,6,0,1,0" />
   <wangtile tileid="75" wangid="17,0,1,0,6,0,1,0" />
   <wangtile tileid="76" wangid="18,0,1,0,19,0,1,0" />
   <wangtile tileid="77" wangid="18,0,1,0,19,0,1,0" />
   <wangtile tileid="78" wangid="18,0,1,0,19,0,6,0" />
   <wangtile tileid="79" wangid="18,0,1,0,19,0,6,0" />
   <wangtile tileid="80" wangid="18,0,1,0,6,0,1,0" />
   <wangtile tileid="81" wangid="18,0,1,0,6,0,1,0" />
   <wangtile tileid="82" wangid="19,0,1,0,20,0,1,0" />
   <wangtile tileid="83" wangid="19,0,1,0,20,0,1,0" />
   <wangtile tileid="84" wangid="19,0,1,0,20,0,6,0" />
   <wangtile tileid="85" wangid="19,0,1,0,20,0,6,0" />
   <wangtile tileid="86" wangid="19,0,1,0,6,0,1,0" />
   <wangtile tileid="87" wangid="19,0,1,0,6,0,1,0" />
   <wangtile tileid="88" wangid="20,0,1,0,6,0,1,0" />
   <wangtile tileid="89" wangid="20,0,1,0,6,0,1,0" />
   <wangtile tileid="90" wangid="6,0,5,0,14,0,6,0" />
   <wangtile tileid="91" wangid="6,0,5,0,14,0,6,0" />
   <wangtile tileid="92" wangid="3,0,5,0,14,0,6,0" />
   <wangtile tileid="93" wangid="3,0,5,0,14,0,6,0" />
   <wangtile tileid="94" wangid="6,0,5,0,14,0,1,0" />
   <wangtile tileid="95" wangid="6,0,5,0,14,0,1,0" />
   <wangtile tileid="96" wangid="1,0,21,0,21,0,1,0" />
   <wangtile tileid="97" wangid="6,0,22,0,22,0,21,0" />
   <wangtile tileid="98" wangid="1,0,1,0,23,0,22,0" />
   <wangtile tileid="99" wangid="21,0,24,0,24,0,6,0" />
   <wangtile tileid="100" wangid="22,0,25,0,25,0,24,0" />
   <wangtile tileid="101" wangid="23,0,4,0,26,0,25,0" />
   <wangtile tileid="102" wangid="24,0,27,0,1,0,1,0" />
   <wangtile tileid="103" wangid="25,0,28,0,15,0,27,0" />
   <wangtile tileid="104" wangid="26,0,1,0,1,0,28,0" />
   <wangtile tileid="105" wangid="1,0,29,0,30,0,1,0" />
   <wangtile tileid="106" wangid="1,0,29,0,30,0,1,0" />
   <wangtile tileid="107" wangid="1,0,29,0,30,0,1,0" />
   <wangtile tileid="108" wangid="1,0,29,0,31,0,29,0" />
   <wangtile tileid="109" wangid="1,0,29,0,31,0,29,0" />
   <wangtile tileid="110" wangid="1,0,1,0,32,0,29,0" />
   <wangtile tileid="111" wangid="1,0,1,0,32,0,29,0" />
   <wangtile tileid="112" wangid="30,0,31,0,30,0,1,0" />
   <wangtile tileid="113" wangid="30,0,31,0,30,0,1,0" />
   <wangtile tileid="114" wangid="30,0,31,0,30,0,1,0" />
   <wangtile tileid="115" wangid="30,0,31,0,30,0,1,0" />
   <wangtile tileid="116" wangid="31,0,31,0,31,0,31,0" />
   <wangtile tileid="117" wangid="31,0,31,0,31,0,31,0" />
   <wangtile tileid="118" wangid="31,0,31,0,31,0,31,0" />
   <wangtile tileid="119" wangid="32,0,1,0,32,0,31,0" />
   <wangtile tileid="120" wangid="32,0,1,0,32,0,31,0" />
   <wangtile tileid="121" wangid="30,0,33,0,1,0,1,0" />
   <wangtile tileid="122" wangid="30,0,33,0,1,0,1,0" />
   <wangtile tileid="123" wangid="30,0,33,0,1,0,1,0" />
   <wangtile tileid="124" wangid="30,0,33,0,1,0,1,0" />
   <wangtile tileid="125" wangid="31,0,33,0,1,0,33,0" />
   <wangtile tileid="126" wangid="31,0,33,0,1,0,33,0" />
   <wangtile tileid="127" wangid="31,0,33,0,1,0,33,0" />
   <wangtile tileid="128" wangid="31,0,33,0,1,0,33,0" />
   <wangtile tileid="129" wangid="32,0,1,0,1,0,33,0" />
   <wangtile tileid="130" wangid="32,0,1,0,1,0,33,0" />
   <wangtile tileid="131" wangid="32,0,1,0,1,0,33,0" />
   <wangtile tileid="132" wangid="32,0,1,0,1,0,33,0" />
   <wangtile tileid="133" wangid="1,0,34,0,35,0,1,0" />
   <wangtile tileid="134" wangid="1,0,34,0,35,0,1,0" />
   <wangtile tileid="135" wangid="1,0,34,0,35,0,1,0" />
   <wangtile tileid="136" wangid="1,0,34,0,35,0,1,0" />
   <wangtile tileid="137" wangid="1,0,34,0,36,0,34,0" />
   <wangtile tileid="138" wangid="1,0,34,0,36,0,34,0" />
   <wangtile tileid="139" wangid="1,0,1,0,37,0,34,0" />
   <wangtile tileid="140" wangid="1,0,1,0,37,0,34,0" />
   <wangtile tileid="141" wangid="1,0,1,0,37,0,34,0" />
   <wangtile tileid="142" wangid="1,0,1,0,37,0,34,0" />
   <wangtile tileid="143" wangid="35,0,36,0,35,0,1,0" />
   <wangtile tileid="144" wangid="35,0,36,0,35,0,1,0" />
   <wangtile tileid="145" wangid="36,0,36,0,36,0,36,0" />
   <wangtile tileid="146" wangid="36,0,36,0,36,0,36,0" />
   <wangtile tileid="147" wangid="37,0,1,0,37,0,36,0" />
   <wangtile tileid="148" wangid="37,0,1,0,37,0,36,0" />
   <wangtile tileid="149" wangid="37,0,1,0,37,0,36,0" />
   <wangtile tileid="150" wangid="35,0,38,0,1,0,1,0" />
   <wangtile tileid="151" wangid="35,0,38,0,1,0,1,0" />
   <wangtile tileid="152" wangid="35,0,38,0,1,0,1,0" />
   <wangtile tileid="153" wangid="35,0,38,0,1,0,1,0" />
   <wangtile tileid="154" wangid="36,0,38,0,1,0,38,0" />
   <wangtile tileid="155" wangid="36,0,38,0,1,0,38,0" />
   <wangtile tileid="156" wangid="37,0,1,0,1,0,38,0" />
   <wangtile tileid="157" wangid="37,0,1,0,1,0,38,0" />
   <wangtile tileid="158" wangid="37,0,1,0,1,0,38,0" />
   <wangtile tileid="159" wangid="37,0,1,0,1,0,38,0" />
   <wangtile tileid="160" wangid="1,0,39,0,39,0,1,0" />
   <wangtile tileid="161" wangid="1,0,1,0,40,0,39,0" />
   <wangtile tileid="162" wangid="1,0,1,0,40,0,39,0" />
   <wangtile tileid="163" wangid="39,0,41,0,3,0,1,0" />
   <wangtile tileid="164" wangid="39,0,41,0,3,0,1,0" />
   <wangtile tileid="165" wangid="40,0,1,0,3,0,41,0" />
   <wangtile tileid="166" wangid="40,0,1,0,3,0,41,0" />
   <wangtile tileid="167" wangid="40,0,1,0,3,0,41,0" />
   <wangtile tileid="168" wangid="1,0,42,0,42,0,1,0" />
   <wangtile tileid="169" wangid="1,0,1,0,43,0,42,0" />
   <wangtile tileid="170" wangid="1,0,1,0,43,0,42,0" />
   <wangtile tileid="171" wangid="1,0,1,0,43,0,42,0" />
   <wangtile tileid="172" wangid="42,0,44,0,3,0,1,0" />
   <wangtile tileid="173" wangid="42,0,44,0,3,0,1,0" />
   <wangtile tileid="174" wangid="43,0,1,0,3,0,44,0" />
   <wangtile tileid="175" wangid="43,0,1,0,3,0,44,0" />
   <wangtile tileid="176" wangid="1,0,45,0,45,0,1,0" />
   <wangtile tileid="177" wangid="1,0,1,0,46,0,45,0" />
   <wangtile tileid="178" wangid="1,0,1,0,46,0,45,0" />
   <wangtile tileid="179" wangid="45,0,47,0,3,0,1,0" />
   <wangtile tileid="180" wangid="45,0,47,0,3,0,1,0" />
   <wangtile tileid="181" wangid="46,0,1,0,3,0,47,0" />
   <wangtile tileid="182" wangid="46,0,1,0,3,0,47,0" />
   <wangtile tileid="183" wangid="1,0,48,0,48,0,1,0" />
   <wangtile tileid="184" wangid="1,0,49,0,49,0,48,0" />
   <wangtile tileid="185" wangid="1,0,1,0,50,0,49,0" />
   <wangtile tileid="186" wangid="1,0,1,0,50,0,49,0" />
   <wangtile tileid="187" wangid="1,0,1,0,50,0,49,0" />
   <wangtile tileid="188" wangid="48,0,51,0,3,0,1,0" />
   <wangtile tileid="189" wangid="48,0,51,0,3,0,1,0" />
   <wangtile tileid="190" wangid="49,0,52,0,3,0,51,0" />
   <wangtile tileid="191" wangid="49,0,52,0,3,0,51,0" />
   <wangtile tileid="192" wangid="50,0,1,0,3,0,52,0" />
   <wangtile tileid="193" wangid="50,0,1,0,3,0,52,0" />
   <wangtile tileid="194" wangid="50,0,1,0,3,0,52,0" />
   <wangtile tileid="195" wangid="1,0,53,0,53,0,1,0" />
   <wangtile tileid="196" wangid="1,0,54,0,54,0,53,0" />
   <wangtile tileid="197" wangid="1,0,1,0,55,0,54,0" />
   <wangtile tileid="198" wangid="1,0,1,0,55,0,54,0" />
   <wangtile tileid="199" wangid="53,0,56,0,3,0,1,0" />
   <wangtile tileid="200" wangid="53,0,56,0,3,0,1,0" />
   <wangtile tileid="201" wangid="53,0,56,0,3,0,1,0" />
   <wangtile tileid="202" wangid="54,0,57,0,3,0,56,0" />
   <wangtile tileid="203" wangid="54,0,57,0,3,0,56,0" />
   <wangtile tileid="204" wangid="55,0,1,0,3,0,57,0" />
   <wangtile tileid="205" wangid="55,0,1,0,3,0,57,0" />
   <wangtile tileid="206" wangid="55,0,1,0,3,0,57,0" />
   <wangtile tileid="207" wangid="1,0,58,0,58,0,1,0" />
   <wangtile tileid="208" wangid="1,0,1,0,59,0,58,0" />
   <wangtile tileid="209" wangid="1,0,1,0,59,0,58,0" />
   <wangtile tileid="210" wangid="1,0,1,0,59,0,58,0" />
   <wangtile tileid="211" wangid="58,0,60,0,60,0,1,0" />
   <wangtile tileid="212" wangid="58,0,60,0,60,0,1,0" />
   <wangtile tileid="213" wangid="59,0,1,0,61,0,60,0" />
   <wangtile tileid="214" wangid="59,0,1,0,61,0,60,0" />
   <wangtile tileid="215" wangid="60,0,62,0,3,0,1,0" />
   <wangtile tileid="216" wangid="60,0,62,0,3,0,1,0" />
   <wangtile tileid="217" wangid="61,0,1,0,3,0,62,0" />
   <wangtile tileid="218" wangid="61,0,1,0,3,0,62,0" />
   <wangtile tileid="219" wangid="1,0,63,0,63,0,1,0" />
   <wangtile tileid="220" wangid="1,0,1,0,64,0,63,0" />
   <wangtile tileid="221" wangid="1,0,1,0,64,0,63,0" />
   <wangtile tileid="222" wangid="63,0,65,0,65,0,1,0" />
   <wangtile tileid="223" wangid="63,0,65,0,65,0,1,0" />
   <wangtile tileid="224" wangid="63,0,65,0,65,0,1,0" />
   <wangtile tileid="225" wangid="64,0,1,0,66,0,65,0" />
   <wangtile tileid="226" wangid="64,0,1,0,66,0,65,0" />
   <wangtile tileid="227" wangid="64,0,1,0,66,0,65,0" />
   <wangtile tileid="228" wangid="65,0,67,0,3,0,1,0" />
   <wangtile tileid="229" wangid="65,0,67,0,3,0,1,0" />
   <wangtile tileid="230" wangid="66,0,1,0,3,0,67,0" />
   <wangtile tileid="231" wangid="66,0,1,0,3,0,67,0" />
   <wangtile tileid="232" wangid="66,0,1,0,3,0,67,0" />
   <wangtile tileid="233" wangid="1,0,68,0,68,0,1,0" />
   <wangtile tileid="234" wangid="1,0,69,0,69,0,68,0" />
   <wangtile tileid="235" wangid="1,0,1,0,70,0,69,0" />
   <wangtile tileid="236" wangid="1,0,1,0,70,0,69,0" />
   <wangtile tileid="237" wangid="68,0,71,0,71,0,1,0" />
   <wangtile tileid="238" wangid="69,0,72,0,72,0,71,0" />
   <wangtile tileid="239" wangid="70,0,1,0,73,0,72,0" />
   <wangtile tileid="240" wangid="71,0,74,0,3,0,1,0" />
   <wangtile tileid="241" wangid="71,0,74,0,3,0,1,0" />
   <wangtile tileid="242" wangid="71,0,74,0,3,0,1,0" />
   <wangtile tileid="243" wangid="72,0,75,0,3,0,74,0" />
   <wangtile tileid="244" wangid="72,0,75,0,3,0,74,0" />
   <wangtile tileid="245" wangid="73,0,1,0,3,0,75,0" />
   <wangtile tileid="246" wangid="73,0,1,0,3,0,75,0" />
   <wangtile tileid="247" wangid="73,0,1,0,3,0,75,0" />
   <wangtile tileid="248" wangid="1,0,76,0,76,0,1,0" />
   <wangtile tileid="249" wangid="1,0,77,0,77,0,76,0" />
   <wangtile tileid="250" wangid="1,0,78,0,78,0,77,0" />
   <wangtile tileid="251" wangid="1,0,1,0,79,0,78,0" />
   <wangtile tileid="252" wangid="1,0,1,0,79,0,78,0" />
   <wangtile tileid="253" wangid="1,0,1,0,79,0,78,0" />
   <wangtile tileid="254" wangid="76,0,80,0,80,0,1,0" />
   <wangtile tileid="255" wangid="76,0,80,0,80,0,1,0" />
   <wangtile tileid="256" wangid="77,0,81,0,81,0,80,0" />
   <wangtile tileid="257" wangid="77,0,81,0,81,0,80,0" />
   <wangtile tileid="258" wangid="77,0,81,0,81,0,80,0" />
   <wangtile tileid="259" wangid="78,0,82,0,82,0,81,0" />
   <wangtile tileid="260" wangid="78,0,82,0,82,0,81,0" />
   <wangtile tileid="261" wangid="78,0,82,0,82,0,81,0" />
   <wangtile tileid="262" wangid="79,0,1,0,83,0,82,0" />
   <wangtile tileid="263" wangid="79,0,1,0,83,0,82,0" />
   <wangtile tileid="264" wangid="80,0,84,0,3,0,1,0" />
   <wangtile tileid="265" wangid="80,0,84,0,3,0,1,0" />
   <wangtile tileid="266" wangid="80,0,84,0,3,0,1,0" />
   <wangtile tileid="267" wangid="81,0,85,0,3,0,84,0" />
   <wangtile tileid="268" wangid="81,0,85,0,3,0,84,0" />
   <wangtile tileid="269" wangid="82,0,86,0,3,0,85,0" />
   <wangtile tileid="270" wangid="82,0,86,0,3,0,85,0" />
   <wangtile tileid="271" wangid="82,0,86,0,3,0,85,0" />
   <wangtile tileid="272" wangid="83,0,1,0,3,0,86,0" />
   <wangtile tileid="273" wangid="83,0,1,0,3,0,86,0" />
   <wangtile tileid="274" wangid="83,0,1,0,3,0,86,0" />
  </wangset>
 </wangsets>
</tileset>
