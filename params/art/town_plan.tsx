<?xml version="1.0"?>
<tileset version="1.8" name="town_plan" tilewidth="16" tileheight="16" tilecount="64" columns="16">
 <image source="town_plan.png" width="256" height="64" />
 <tile id="0" type="lawn" probability="4320" />
 <tile id="1" type="lawn" probability="1200" />
 <tile id="2" type="verge" probability="2010" />
 <tile id="3" type="street" probability="3000" />
 <tile id="4" type="street" probability="1100" />
 <tile id="5" type="street" probability="2400" />
 <tile id="6" type="street" probability="1820" />
 <tile id="7" type="street" probability="2400" />
 <tile id="8" type="street" probability="1820" />
 <tile id="9" type="street" probability="2200" />
 <tile id="10" type="street" probability="1780" />
 <tile id="11" type="street" probability="66" />
 <tile id="12" type="street" probability="1340" />
 <tile id="13" type="street" probability="1060" />
 <tile id="14" type="street" probability="840" />
 <tile id="15" type="street" probability="1120" />
 <tile id="16" type="street" probability="880" />
 <tile id="17" type="street" probability="200" />
 <tile id="18" type="street" probability="620" />
 <tile id="19" type="street" probability="500" />
 <tile id="20" type="street" probability="460" />
 <tile id="21" type="street" probability="600" />
 <tile id="22" type="street" probability="1460" />
 <tile id="23" type="street" probability="2600" />
 <tile id="24" type="street" probability="2200" />
 <tile id="25" type="street" probability="1820" />
 <tile id="26" type="street" probability="2200" />
 <tile id="27" type="street" probability="1820" />
 <tile id="28" type="street" probability="1820" />
 <tile id="29" type="street" probability="1520" />
 <tile id="30" type="street" probability="520" />
 <tile id="31" type="street" probability="520" />
 <tile id="32" type="street" probability="420" />
 <tile id="33" type="street" probability="1880" />
 <tile id="34" type="street" probability="700" />
 <tile id="35" type="street" probability="84">
  <properties>
   <property name="name" value="crossroads" />
  </properties>
 </tile>
 <tile id="36" type="street" probability="2800" />
 <tile id="37" type="street" probability="4200" />
 <tile id="38" type="fence" probability="400" />
 <tile id="39" type="fence" probability="1760" />
 <tile id="40" type="fence" probability="400" />
 <tile id="41" type="fence" probability="3600" />
 <tile id="42" type="yard" probability="14400" />
 <tile id="43" type="yard" probability="3600" />
 <tile id="44" type="fence" probability="400" />
 <tile id="45" type="yard" probability="1760" />
 <tile id="46" type="yard" probability="400" />
 <tile id="47" type="plot" probability="2500">
  <properties>
   <property name="name" value="small" />
  </properties>
 </tile>
 <tile id="48" type="plot" probability="2500" />
 <tile id="49" type="plot" probability="5000" />
 <tile id="50" type="plot" probability="5000" />
 <tile id="51" type="plot" probability="2100">
  <properties>
   <property name="name" value="wide" />
  </properties>
 </tile>
 <tile id="52" type="plot" probability="2100" />
 <tile id="53" type="plot" probability="2100" />
 <tile id="54" type="plot" probability="4200" />
 <tile id="55" type="plot" probability="4200" />
 <tile id="56" type="plot" probability="4200" />
 <tile id="57" type="plot" probability="1800">
  <properties>
   <property name="name" value="tall" />
  </properties>
 </tile>
 <tile id="58" type="plot" probability="1800" />
 <tile id="59" type="plot" probability="3600" />
 <tile id="60" type="plot" probability="3600" />
 <tile id="61" type="plot" probability="3600" />
 <tile id="62" type="plot" probability="3600" />
 <wangsets>
  <wangset name="town_plan" type="edge" tile="-1">
   <wangcolor name="grass" color="#77ab4c" tile="-1" probability="1" />
   <wangcolor name="verge" color="#89b954" tile="-1" probability="1" />
   <wangcolor name="front" color="#89b954" tile="-1" probability="1" />
   <wangcolor name="road east 2" color="#c8b797" tile="-1" probability="1" />
   <wangcolor name="road east 1" color="#c8b797" tile="-1" probability="1" />
   <wangcolor name="road" color="#c8b797" tile="-1" probability="1" />
   <wangcolor name="road east 3" color="#c8b797" tile="-1" probability="1" />
   <wangcolor name="road east 4" color="#c8b797" tile="-1" probability="1" />
   <wangcolor name="road east 5" color="#c8b797" tile="-1" probability="1" />
   <wangcolor name="road east 6" color="#c8b797" tile="-1" probability="1" />
   <wangcolor name="road east 7" color="#c8b797" tile="-1" probability="1" />
   <wangcolor name="road east 8" color="#c8b797" tile="-1" probability="1" />
   <wangcolor name="road south 1" color="#c8b797" tile="-1" probability="1" />
   <wangcolor name="road south 2" color="#c8b797" tile="-1" probability="1" />
   <wangcolor name="road south 3" color="#c8b797" tile="-1" probability="1" />
   <wangcolor name="road south 4" color="#c8b797" tile="-1" probability="1" />
   <wangcolor name="road south 5" color="#c8b797" tile="-1" probability="1" />
   <wangcolor name="road south 6" color="#c8b797" tile="-1" probability="1" />
   <wangcolor name="yard north" color="#8f6544" tile="-1" probability="1" />
   <wangcolor name="yard west" color="#8f6544" tile="-1" probability="1" />
   <wangcolor name="yard inside" color="#8f6544" tile="-1" probability="1" />
   <wangcolor name="yard east" color="#8f6544" tile="-1" probability="1" />
   <wangcolor name="yard south" color="#8f6544" tile="-1" probability="1" />
   <wangcolor name="small 1" color="#c25a42" tile="-1" probability="1" />
   <wangcolor name="small 2" color="#c25a42" tile="-1" probability="1" />
   <wangcolor name="small 3" color="#c25a42" tile="-1" probability="1" />
   <wangcolor name="wide 1" color="#c25a42" tile="-1" probability="1" />
   <wangcolor name="wide 2" color="#c25a42" tile="-1" probability="1" />
   <wangcolor name="wide 3" color="#c25a42" tile="-1" probability="1" />
   <wangcolor name="wide 4" color="#c25a42" tile="-1" probability="1" />
   <wangcolor name="wide 5" color="#c25a42" tile="-1" probability="1" />
   <wangcolor name="tall 1" color="#c25a42" tile="-1" probability="1" />
   <wangcolor name="tall 2" color="#c25a42" tile="-1" probability="1" />
   <wangcolor name="tall 3" color="#c25a42" tile="-1" probability="1" />
   <wangcolor name="tall 4" color="#c25a42" tile="-1" probability="1" />
   <wangcolor name="tall 5" color="#c25a42" tile="-1" probability="1" />
   <wangtile tileid="0" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1" wangid="1,0,1,0,2,0,1,0" />
   <wangtile tileid="2" wangid="2,0,1,0,3,0,1,0" />
   <wangtile tileid="3" wangid="3,0,4,0,1,0,5,0" />
   <wangtile tileid="4" wangid="6,0,4,0,1,0,5,0" />
   <wangtile tileid="5" wangid="3,0,7,0,1,0,4,0" />
   <wangtile tileid="6" wangid="6,0,7,0,1,0,4,0" />
   <wangtile tileid="7" wangid="3,0,8,0,1,0,7,0" />
   <wangtile tileid="8" wangid="6,0,8,0,1,0,7,0" />
   <wangtile tileid="9" wangid="3,0,9,0,1,0,8,0" />
   <wangtile tileid="10" wangid="6,0,9,0,1,0,8,0" />
   <wangtile tileid="11" wangid="3,0,6,0,1,0,8,0" />
   <wangtile tileid="12" wangid="3,0,10,0,1,0,9,0" />
   <wangtile tileid="13" wangid="6,0,10,0,1,0,9,0" />
   <wangtile tileid="14" wangid="3,0,6,0,1,0,9,0" />
   <wangtile tileid="15" wangid="3,0,11,0,1,0,10,0" />
   <wangtile tileid="16" wangid="6,0,11,0,1,0,10,0" />
   <wangtile tileid="17" wangid="3,0,6,0,1,0,10,0" />
   <wangtile tileid="18" wangid="3,0,12,0,1,0,11,0" />
   <wangtile tileid="19" wangid="6,0,12,0,1,0,11,0" />
   <wangtile tileid="20" wangid="3,0,6,0,1,0,11,0" />
   <wangtile tileid="21" wangid="3,0,6,0,1,0,12,0" />
   <wangtile tileid="22" wangid="13,0,1,0,14,0,1,0" />
   <wangtile tileid="23" wangid="13,0,1,0,14,0,6,0" />
   <wangtile tileid="24" wangid="14,0,1,0,15,0,1,0" />
   <wangtile tileid="25" wangid="14,0,1,0,15,0,6,0" />
   <wangtile tileid="26" wangid="15,0,1,0,16,0,1,0" />
   <wangtile tileid="27" wangid="15,0,1,0,16,0,6,0" />
   <wangtile tileid="28" wangid="16,0,1,0,17,0,1,0" />
   <wangtile tileid="29" wangid="16,0,1,0,17,0,6,0" />
   <wangtile tileid="30" wangid="16,0,1,0,6,0,1,0" />
   <wangtile tileid="31" wangid="17,0,1,0,18,0,1,0" />
   <wangtile tileid="32" wangid="17,0,1,0,18,0,6,0" />
   <wangtile tileid="33" wangid="17,0,1,0,6,0,1,0" />
   <wangtile tileid="34" wangid="18,0,1,0,6,0,1,0" />
   <wangtile tileid="35" wangid="6,0,5,0,13,0,6,0" />
   <wangtile tileid="36" wangid="3,0,5,0,13,0,6,0" />
   <wangtile tileid="37" wangid="6,0,5,0,13,0,1,0" />
   <wangtile tileid="38" wangid="1,0,19,0,20,0,1,0" />
   <wangtile tileid="39" wangid="1,0,19,0,21,0,19,0" />
   <wangtile tileid="40" wangid="1,0,1,0,22,0,19,0" />
   <wangtile tileid="41" wangid="20,0,21,0,20,0,1,0" />
   <wangtile tileid="42" wangid="21,0,21,0,21,0,21,0" />
   <wangtile tileid="43" wangid="22,0,1,0,22,0,21,0" />
   <wangtile tileid="44" wangid="20,0,23,0,1,0,1,0" />
   <wangtile tileid="45" wangid="21,0,23,0,1,0,23,0" />
   <wangtile tileid="46" wangid="22,0,1,0,1,0,23,0" />
   <wangtile tileid="47" wangid="1,0,24,0,24,0,1,0" />
   <wangtile tileid="48" wangid="1,0,1,0,25,0,24,0" />
   <wangtile tileid="49" wangid="24,0,26,0,3,0,1,0" />
   <wangtile tileid="50" wangid="25,0,1,0,3,0,26,0" />
   <wangtile tileid="51" wangid="1,0,27,0,27,0,1,0" />
   <wangtile tileid="52" wangid="1,0,28,0,28,0,27,0" />
   <wangtile tileid="53" wangid="1,0,1,0,29,0,28,0" />
   <wangtile tileid="54" wangid="27,0,30,0,3,0,1,0" />
   <wangtile tileid="55" wangid="28,0,31,0,3,0,30,0" />
   <wangtile tileid="56" wangid="29,0,1,0,3,0,31,0" />
   <wangtile tileid="57" wangid="1,0,32,0,32,0,1,0" />
   <wangtile tileid="58" wangid="1,0,1,0,33,0,32,0" />
   <wangtile tileid="59" wangid="32,0,34,0,34,0,1,0" />
   <wangtile tileid="60" wangid="33,0,1,0,35,0,34,0" />
   <wangtile tileid="61" wangid="34,0,36,0,3,0,1,0" />
   <wangtile tileid="62" wangid="35,0,1,0,3,0,36,0" />
  </wangset>
 </wangsets>
</tileset>
