<GameFile>
<PropertyGroup Name="inner" Type="Layer" Version="3.10.0.0" />
<Content ctype="GameProjectContent"><Content>
  <Animation Duration="10" Speed="1"><Timeline ActionTag="7" Property="Position"><PointFrame FrameIndex="0" X="60" Y="10" /></Timeline></Animation>
  <ObjectData Name="Layer" ctype="GameLayerObjectData"><Size X="160" Y="96" /><Children>
    <AbstractNodeData Name="coin" ActionTag="7" ctype="SpriteObjectData">
      <Size X="32" Y="32" /><Position X="10" Y="30" /><Scale ScaleX="1" ScaleY="1" /><CColor A="255" R="255" G="255" B="255" />
      <FileData Type="Normal" Path="assets/coin.png" Plist="" /><BlendFunc Src="1" Dst="771" />
    </AbstractNodeData>
  </Children></ObjectData>
</Content></Content>
</GameFile>
