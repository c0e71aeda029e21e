<GameFile>
<PropertyGroup Name="nested" Type="Layer" Version="3.10.0.0" />
<Content ctype="GameProjectContent"><Content>
  <Animation Duration="10" Speed="1"></Animation>
  <ObjectData Name="Layer" ctype="GameLayerObjectData"><Size X="160" Y="96" /><Children>
    <AbstractNodeData Name="before" ActionTag="627" ctype="SpriteObjectData">
      <Size X="32" Y="32" /><Position X="4" Y="30" /><Scale ScaleX="1" ScaleY="1" /><CColor A="255" R="255" G="255" B="255" />
      <FileData Type="Normal" Path="assets/coin.png" Plist="" /><BlendFunc Src="1" Dst="771" />
    </AbstractNodeData>
    <AbstractNodeData Name="inner" ActionTag="540" ctype="ProjectNodeObjectData">
      <Size X="160" Y="96" /><Position X="20" Y="20" /><Scale ScaleX="1" ScaleY="1" /><CColor A="255" R="255" G="255" B="255" />
      <FileData Type="Normal" Path="inner.csd" Plist="" />
    </AbstractNodeData>
  </Children></ObjectData>
</Content></Content>
</GameFile>
