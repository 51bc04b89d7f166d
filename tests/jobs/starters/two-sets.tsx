<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="meadow" tilewidth="16" tileheight="16" tilecount="48" columns="16">
 <image source="land.png" width="256" height="48"/>
 <wangsets>
  <wangset name="base" type="corner" tile="-1">
   <wangcolor name="dirt" color="#c4a470" tile="-1" probability="1"/>
   <wangtile tileid="31" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="overlay" type="corner" tile="-1">
   <wangcolor name="grass" color="#68aa50" tile="-1" probability="1"/>
   <wangtile tileid="33" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="34" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="35" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="36" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="37" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="38" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="39" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="40" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="41" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="42" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="43" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="44" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="45" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="46" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="47" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
 </wangsets>
</tileset>
