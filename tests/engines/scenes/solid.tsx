<?xml version="1.0"?>
<tileset version="1.8" name="solid" tilewidth="32" tileheight="32">
 <image source="../../../params/art/side_scenery.png"/>
 <tile id="89">
  <properties><property name="tags" value="say &quot;hi&quot;\"/></properties>
  <objectgroup>
   <object id="1" x="4" y="24" width="8" height="6"/>
   <object id="2" x="0" y="0"><polygon points="0,0 16,0 0,8"/></object>
   <object id="3" x="20" y="20" width="6" height="2" rotation="90"/>
   <object id="4" x="5" y="5"><point/></object>
  </objectgroup>
 </tile>
</tileset>
