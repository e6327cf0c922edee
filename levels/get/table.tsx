<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="GET table" tilewidth="96" tileheight="96" tilecount="3" columns="3">
 <image source="table.png" width="288" height="96"/>
 <tile id="0" type="free"/>
 <tile id="1" type="blocked">
  <properties>
   <property name="look" value="mug"/>
  </properties>
 </tile>
 <tile id="2" type="blocked">
  <properties>
   <property name="look" value="bowl"/>
  </properties>
 </tile>
</tileset>
