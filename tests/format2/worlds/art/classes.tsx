<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="classes" tilewidth="16" tileheight="16">
 <image source="../../../format1/worlds/art/land.png"/>
 <tile id="9" type="Reed"/>
 <tile id="10" type="Reed" probability="3"/>
</tileset>
