<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="norms" tilewidth="84" tileheight="96" tilecount="16" columns="4">
 <image source="norms.png" width="336" height="384"/>
 <tile id="0" type="floor"/>
 <tile id="1" type="goal"/>
 <tile id="2" type="spot"/>
 <tile id="3" type="wall"/>
 <tile id="4" type="start">
  <properties>
   <property name="character" value="gordon"/>
  </properties>
 </tile>
 <tile id="5" type="start">
  <properties>
   <property name="character" value="edrick"/>
  </properties>
 </tile>
 <tile id="6" type="start">
  <properties>
   <property name="character" value="shiny"/>
  </properties>
 </tile>
 <tile id="7" type="start">
  <properties>
   <property name="character" value="felicia"/>
  </properties>
 </tile>
 <tile id="8" type="start">
  <properties>
   <property name="character" value="franck"/>
  </properties>
 </tile>
 <tile id="9" type="start">
  <properties>
   <property name="character" value="deny"/>
  </properties>
 </tile>
 <tile id="10" type="terminus">
  <properties>
   <property name="character" value="gordon"/>
  </properties>
 </tile>
 <tile id="11" type="terminus">
  <properties>
   <property name="character" value="edrick"/>
  </properties>
 </tile>
 <tile id="12" type="terminus">
  <properties>
   <property name="character" value="shiny"/>
  </properties>
 </tile>
 <tile id="13" type="terminus">
  <properties>
   <property name="character" value="felicia"/>
  </properties>
 </tile>
 <tile id="14" type="terminus">
  <properties>
   <property name="character" value="franck"/>
  </properties>
 </tile>
 <tile id="15" type="terminus">
  <properties>
   <property name="character" value="deny"/>
  </properties>
 </tile>
</tileset>
