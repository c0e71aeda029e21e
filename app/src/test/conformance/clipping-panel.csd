<GameFile>
<PropertyGroup Name="clipping-panel" Type="Layer" Version="3.10.0.0" />
<Content ctype="GameProjectContent"><Content>
  <Animation Duration="10" Speed="1"></Animation>
  <ObjectData Name="Layer" ctype="GameLayerObjectData"><Size X="160" Y="96" /><Children>
    <AbstractNodeData Name="panel" ActionTag="528" ClipAble="True" BackColorAlpha="128" ComboBoxIndex="1" ctype="PanelObjectData">
      <Size X="70" Y="40" /><Position X="10" Y="10" /><Scale ScaleX="1" ScaleY="1" /><CColor A="255" R="255" G="255" B="255" />
      <SingleColor A="255" R="40" G="90" B="200" /><Children>
    <AbstractNodeData Name="inside" ActionTag="636" ctype="SpriteObjectData">
      <Size X="32" Y="32" /><Position X="20" Y="30" /><Scale ScaleX="1" ScaleY="1" /><CColor A="255" R="255" G="255" B="255" />
      <FileData Type="Normal" Path="assets/coin.png" Plist="" /><BlendFunc Src="1" Dst="771" />
    </AbstractNodeData>
</Children>
    </AbstractNodeData>
    <AbstractNodeData Name="after" ActionTag="530" ctype="SpriteObjectData">
      <Size X="32" Y="32" /><Position X="100" Y="30" /><Scale ScaleX="1" ScaleY="1" /><CColor A="255" R="255" G="255" B="255" />
      <FileData Type="Normal" Path="assets/coin.png" Plist="" /><BlendFunc Src="1" Dst="771" />
    </AbstractNodeData>
  </Children></ObjectData>
</Content></Content>
</GameFile>
