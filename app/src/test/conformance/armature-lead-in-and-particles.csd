<GameFile>
  <PropertyGroup Name="armature-lead-in-and-particles" Type="Layer" Version="3.10.0.0" />
  <Content ctype="GameProjectContent">
    <Content>
      <Animation Duration="0" Speed="1.0000" />
      <ObjectData Name="Layer" ctype="GameLayerObjectData">
        <Size X="400" Y="150" />
        <Children>
          <AbstractNodeData Name="glow" ActionTag="1" IsLoop="True" IsAutoPlay="True" CurrentAnimationName="glow" ctype="ArmatureNodeObjectData">
            <Size X="0" Y="0" />
            <AnchorPoint ScaleX="0" ScaleY="0" />
            <Position X="75" Y="70" />
            <Scale ScaleX="1" ScaleY="1" />
            <CColor A="255" R="255" G="255" B="255" />
            <FileData Type="Normal" Path="assets/Imp.ExportJson" Plist="" />
          </AbstractNodeData>
          <AbstractNodeData Name="dash" ActionTag="2" IsLoop="True" IsAutoPlay="True" CurrentAnimationName="dash" ctype="ArmatureNodeObjectData">
            <Size X="0" Y="0" />
            <AnchorPoint ScaleX="0" ScaleY="0" />
            <Position X="215" Y="60" />
            <Scale ScaleX="1" ScaleY="1" />
            <CColor A="255" R="255" G="255" B="255" />
            <FileData Type="Normal" Path="assets/Imp.ExportJson" Plist="" />
          </AbstractNodeData>
          <AbstractNodeData Name="elder" ActionTag="3" IsLoop="True" IsAutoPlay="True" CurrentAnimationName="sway" ctype="ArmatureNodeObjectData">
            <Size X="0" Y="0" />
            <AnchorPoint ScaleX="0" ScaleY="0" />
            <Position X="340" Y="80" />
            <Scale ScaleX="1" ScaleY="1" />
            <CColor A="255" R="255" G="255" B="255" />
            <FileData Type="Normal" Path="assets/Elder.ExportJson" Plist="" />
          </AbstractNodeData>
        </Children>
      </ObjectData>
    </Content>
  </Content>
</GameFile>
