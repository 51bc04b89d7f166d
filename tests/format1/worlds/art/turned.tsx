<?xml version="1.0"?>
<!-- Five tiles that need every turn and flip to make a beach. -->
<tileset version="1.8" name="turned" tilewidth="16" tileheight="16">
 <image source="land.png"/>
 <transformations hflip="1" vflip="1" rotate="1"/>
 <wangsets>
  <wangset name="beach" type="corner" tile="-1">
   <wangcolor name="sand" color="#e6c98a" tile="-1"/>
   <wangcolor name="water" color="#3d90b0" tile="-1"/>
   <wangtile tileid="8" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="58" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="70" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="76" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="88" wangid="0,1,0,2,0,1,0,1"/>
  </wangset>
 </wangsets>
</tileset>
