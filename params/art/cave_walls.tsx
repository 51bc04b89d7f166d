<?xml version="1.0"?>
<tileset version="1.8" name="cave_walls" tilewidth="16" tileheight="16" tilecount="64" columns="16">
 <image source="cave_walls.png" width="256" height="64" />
 <tile id="0">
  <properties>
   <property name="name" value="open" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="name" value="wall" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="cave_walls" type="corner" tile="-1">
   <wangcolor name="open" color="#000000" tile="-1" probability="1" />
   <wangcolor name="wall" color="#2a2338" tile="-1" probability="1" />
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="2" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="3" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="4" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="5" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="6" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="7" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="8" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="9" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="10" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="11" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="12" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="13" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="14" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="15" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="16" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="17" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="18" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="19" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="20" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="21" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="22" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="23" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="24" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="25" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="26" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="27" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="28" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="29" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="30" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="31" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="32" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="33" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="34" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="35" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="36" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="37" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="38" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="39" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="40" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="41" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="42" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="43" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="44" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="45" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="46" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="47" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="48" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="49" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="50" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="51" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="52" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="53" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="54" wangid="0,2,0,2,0,2,0,1" />
  </wangset>
 </wangsets>
</tileset>
