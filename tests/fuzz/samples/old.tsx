<tileset name="old" tilewidth="2" tileheight="2" margin="1" spacing="1" tilecount="4" columns="2">
 <tileoffset x="1" y="-2"/>
 <grid orientation="isometric" width="4" height="2"/>
 <image source="sheet.png" trans="141820" width="7" height="7"/>
 <terraintypes><terrain name="sand" tile="0"/><terrain name="water" tile="1"/></terraintypes>
 <tile id="0" terrain="0,0,0,0" type="dune"><properties><property name="hot" type="bool" value="true"/></properties></tile>
 <tile id="1" terrain="1,1,1,1" probability="0.5"/>
 <tile id="2" terrain="0,0,1,"/>
 <wangsets>
  <wangset name="roads" tile="-1">
   <wangedgecolor name="sand" color="#ff0000" tile="-1" probability="1"/>
   <wangedgecolor name="water" color="#00ff00" tile="-1" probability="1"/>
   <wangtile tileid="0" wangid="0x1010101"/>
   <wangtile tileid="3" wangid="0x1020102" hflip="true"/>
  </wangset>
 </wangsets>
</tileset>
