<GameFile>
  <PropertyGroup Name="warm-up" Type="Layer" Version="3.10.0.0" />
  <Content ctype="GameProjectContent">
    <Content>
      <ObjectData Name="Layer" ctype="GameLayerObjectData">
        <Size X="8.0000" Y="8.0000" />
        <Children>
          <AbstractNodeData Name="dot" ctype="SpriteObjectData">
            <Size X="2.0000" Y="2.0000" />
            <Scale ScaleX="1.0000" ScaleY="1.0000" />
            <FileData Type="Normal" Path="dot.png" Plist="" />
          </AbstractNodeData>
        </Children>
      </ObjectData>
    </Content>
  </Content>
</GameFile>
