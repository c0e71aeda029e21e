<GameFile>
<PropertyGroup Name="widgets" Type="Layer" Version="3.10.0.0" />
<Content ctype="GameProjectContent"><Content>
  <Animation Duration="10" Speed="1"></Animation>
  <ObjectData Name="Layer" ctype="GameLayerObjectData"><Size X="160" Y="96" /><Children>
    <AbstractNodeData Name="picture" ActionTag="764" ctype="ImageViewObjectData">
      <Size X="40" Y="40" /><Position X="4" Y="4" /><Scale ScaleX="1" ScaleY="1" /><CColor A="255" R="255" G="255" B="255" />
      <FileData Type="PlistSubImage" Path="heart.png" Plist="assets/ui.plist" />
    </AbstractNodeData>
    <AbstractNodeData Name="button" ActionTag="668" ctype="ButtonObjectData">
      <Size X="100" Y="40" /><Position X="50" Y="4" /><Scale ScaleX="1" ScaleY="1" /><CColor A="255" R="255" G="255" B="255" />
      <NormalFileData Type="PlistSubImage" Path="button.png" Plist="assets/ui.plist" />
    </AbstractNodeData>
    <AbstractNodeData Name="bar" ActionTag="309" ProgressInfo="60" ctype="LoadingBarObjectData">
      <Size X="64" Y="32" /><Position X="4" Y="56" /><Scale ScaleX="1" ScaleY="1" /><CColor A="255" R="255" G="255" B="255" />
      <ImageFileData Type="Normal" Path="assets/gem.png" Plist="" />
    </AbstractNodeData>
    <AbstractNodeData Name="score" ActionTag="540" LabelText="120" ctype="TextBMFontObjectData">
      <Size X="40" Y="20" /><Position X="90" Y="60" /><Scale ScaleX="1" ScaleY="1" /><CColor A="255" R="255" G="255" B="255" />
      <LabelBMFontFile_CNB Type="Normal" Path="assets/body.fnt" Plist="" />
    </AbstractNodeData>
  </Children></ObjectData>
</Content></Content>
</GameFile>
