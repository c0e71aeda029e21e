<GameFile>
<PropertyGroup Name="scroll-view" Type="Layer" Version="3.10.0.0" />
<Content ctype="GameProjectContent"><Content>
  <Animation Duration="10" Speed="1"></Animation>
  <ObjectData Name="Layer" ctype="GameLayerObjectData"><Size X="160" Y="96" /><Children>
    <AbstractNodeData Name="list" ActionTag="444" ClipAble="True" ScrollDirectionType="Vertical" ctype="ScrollViewObjectData">
      <Size X="120" Y="70" /><Position X="10" Y="10" /><Scale ScaleX="1" ScaleY="1" /><CColor A="255" R="255" G="255" B="255" />
      <InnerNodeSize Width="120" Height="100" /><Children>
    <AbstractNodeData Name="first" ActionTag="552" ctype="SpriteObjectData">
      <Size X="32" Y="32" /><Position X="10" Y="30" /><Scale ScaleX="1" ScaleY="1" /><CColor A="255" R="255" G="255" B="255" />
      <FileData Type="Normal" Path="assets/coin.png" Plist="" /><BlendFunc Src="1" Dst="771" />
    </AbstractNodeData>
    <AbstractNodeData Name="second" ActionTag="636" ctype="SpriteObjectData">
      <Size X="32" Y="32" /><Position X="60" Y="30" /><Scale ScaleX="1" ScaleY="1" /><CColor A="255" R="255" G="255" B="255" />
      <FileData Type="Normal" Path="assets/gem.png" Plist="" /><BlendFunc Src="1" Dst="771" />
    </AbstractNodeData>
</Children>
    </AbstractNodeData>
  </Children></ObjectData>
</Content></Content>
</GameFile>
