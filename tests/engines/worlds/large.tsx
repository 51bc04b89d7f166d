<?xml version="1.0"?>
<!-- Opaque or clear pixels only: Tiled rounds differently where translucent ones overlap. -->
<tileset version="1.8" name="large" tilewidth="32" tileheight="32">
 <tileoffset x="-5" y="3"/>
 <image source="../../../params/art/side_scenery.png"/>
</tileset>
