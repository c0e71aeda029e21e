<GameFile>
  <PropertyGroup Name="Everything" Type="Scene" Version="3.10.0.0" />
  <Content ctype="GameProjectContent">
    <Content>
      <Animation Duration="30" Speed="0.5000" ActivedAnimationName="intro">
        <Timeline ActionTag="-7" Property="Position">
          <PointFrame FrameIndex="0" X="20.0000" Y="20.0000">
            <EasingData Type="-1">
              <Points>
                <PointF X="0.0000" Y="0.0000" />
                <PointF X="0.2500" Y="0.1000" />
                <PointF X="0.5000" Y="0.9000" />
                <PointF X="1.0000" Y="1.0000" />
              </Points>
            </EasingData>
          </PointFrame>
          <PointFrame FrameIndex="30" Tween="False" X="520.0000" Y="400.0000" />
        </Timeline>
        <Timeline ActionTag="-7" Property="Scale">
          <ScaleFrame FrameIndex="1" X="2.0000" Y="3.0000">
            <EasingData Type="4" />
          </ScaleFrame>
        </Timeline>
        <Timeline ActionTag="-7" Property="RotationSkew">
          <ScaleFrame FrameIndex="2" X="45.0000" Y="45.0000" />
        </Timeline>
        <Timeline ActionTag="-7" Property="AnchorPoint">
          <ScaleFrame FrameIndex="3" X="0.5000" Y="0.5000" />
        </Timeline>
        <Timeline ActionTag="-7" Property="CColor">
          <ColorFrame FrameIndex="4">
            <Color A="255" R="100" G="255" B="100" />
          </ColorFrame>
        </Timeline>
        <Timeline ActionTag="-7" Property="FileData">
          <TextureFrame FrameIndex="5" Tween="False">
            <TextureFile Type="PlistSubImage" Path="walk2" Plist="hero.plist" />
          </TextureFrame>
        </Timeline>
        <Timeline ActionTag="-7" Property="FrameEvent">
          <EventFrame FrameIndex="6" Value="step" />
        </Timeline>
        <Timeline ActionTag="-7" Property="Alpha">
          <IntFrame FrameIndex="7" Value="220" />
        </Timeline>
        <Timeline ActionTag="-7" Property="ZOrder">
          <IntFrame FrameIndex="8" Value="-2" />
        </Timeline>
        <Timeline ActionTag="-7" Property="VisibleForFrame">
          <BoolFrame FrameIndex="0" Value="True" />
          <BoolFrame FrameIndex="30" Value="False" />
        </Timeline>
        <Timeline ActionTag="8" Property="ActionValue">
          <InnerActionFrame FrameIndex="10" InnerActionType="SingleFrame" CurrentAniamtionName="spin" SingleFrameIndex="4" />
        </Timeline>
        <Timeline ActionTag="-7" Property="BlendFunc">
          <BlendFuncFrame FrameIndex="11" Src="1" Dst="1" />
        </Timeline>
      </Animation>
      <AnimationList>
        <AnimationInfo Name="intro" StartIndex="2" EndIndex="20" />
      </AnimationList>
      <ObjectData Name="Scene" ctype="GameNodeObjectData">
        <Size X="640.0000" Y="480.0000" />
        <Children>
          <AbstractNodeData Name="hero" ActionTag="-7" Tag="3" ZOrder="2" Alpha="200" FlipX="True" FlipY="True" RotationSkewX="10.0000" RotationSkewY="12.0000" UserData="a &lt;b&gt; &amp; &quot;c&quot;&#xA;日本語 🎲" FrameEvent="step" CustomClassName="Hero" ctype="SpriteObjectData">
            <Position X="20.0000" Y="20.0000" />
            <Size X="46.0000" Y="46.0000" />
            <AnchorPoint ScaleX="0.2500" ScaleY="0.3333333" />
            <Scale ScaleX="1.5000" ScaleY="0.7500" />
            <CColor A="255" R="250" G="200" B="150" />
            <FileData Type="Default" Path="Default/Sprite.png" Plist="" />
            <BlendFunc Src="770" Dst="1" />
          </AbstractNodeData>
          <AbstractNodeData Name="pinned" VisibleForFrame="False" PositionPercentXEnabled="True" PercentHeightEnabled="True" StretchWidthEnable="True" HorizontalEdge="BothEdge" VerticalEdge="TopEdge" LeftMargin="1.0000" RightMargin="2.0000" TopMargin="3.0000" BottomMargin="4.0000" ctype="SingleNodeObjectData">
            <Position X="140.0000" Y="20.0000" />
            <PrePosition X="0.1000" Y="0.2000" />
            <PreSize X="0.3000" Y="0.4000" />
          </AbstractNodeData>
          <AbstractNodeData Name="sparks" ctype="ParticleObjectData">
            <Position X="260.0000" Y="20.0000" />
            <FileData Type="Default" Path="Default/defaultParticle.plist" Plist="" />
          </AbstractNodeData>
          <AbstractNodeData Name="map" ctype="GameMapObjectData">
            <Position X="380.0000" Y="20.0000" />
            <FileData Type="Default" Path="Default/defaultMap.tmx" Plist="" />
          </AbstractNodeData>
          <AbstractNodeData Name="coin" ActionTag="8" InnerActionSpeed="0.5000" ctype="ProjectNodeObjectData">
            <Position X="500.0000" Y="20.0000" />
            <FileData Type="Normal" Path="parts/Coin.csd" Plist="" />
          </AbstractNodeData>
          <AbstractNodeData Name="click" Loop="True" Volume="1" ctype="SimpleAudioObjectData">
            <Position X="20.0000" Y="110.0000" />
            <FileData Type="Normal" Path="click.wav" Plist="" />
          </AbstractNodeData>
          <AbstractNodeData Name="body" Length="20.0000" ctype="SkeletonNodeObjectData">
            <Position X="260.0000" Y="110.0000" />
            <Children>
              <AbstractNodeData Name="arm" Length="36.0000" ctype="BoneNodeObjectData">
                <Position X="140.0000" Y="110.0000" />
              </AbstractNodeData>
            </Children>
          </AbstractNodeData>
          <AbstractNodeData Name="dragon" IsLoop="True" CurrentAnimationName="fly" ctype="ArmatureNodeObjectData">
            <Position X="380.0000" Y="110.0000" />
            <FileData Type="Normal" Path="dragon.ExportJson" Plist="" />
          </AbstractNodeData>
          <AbstractNodeData Name="play" TouchEnable="True" CallBackType="Click" CallBackName="onPlay" ButtonText="Play" FontSize="18" Scale9Enable="True" Scale9OriginX="15.0000" Scale9OriginY="11.0000" Scale9Width="16.0000" Scale9Height="14.0000" OutlineEnabled="True" OutlineSize="3" ShadowEnabled="True" ShadowOffsetX="4.0000" ShadowOffsetY="-5.0000" ShadowBlurRadius="6" ctype="ButtonObjectData">
            <Position X="500.0000" Y="110.0000" />
            <Size X="100.0000" Y="40.0000" />
            <NormalFileData Type="Default" Path="Default/Button_Normal.png" Plist="" />
            <PressedFileData Type="Default" Path="Default/Button_Press.png" Plist="" />
            <DisabledFileData Type="Default" Path="Default/Button_Disable.png" Plist="" />
            <TextColor A="255" R="1" G="2" B="3" />
            <OutlineColor A="255" R="200" G="5" B="6" />
            <ShadowColor A="255" R="7" G="8" B="9" />
          </AbstractNodeData>
          <AbstractNodeData Name="sound" CheckedState="True" DisplayState="False" ctype="CheckBoxObjectData">
            <Position X="20.0000" Y="200.0000" />
            <Size X="40.0000" Y="40.0000" />
            <NormalBackFileData Type="Default" Path="Default/CheckBox_Normal.png" Plist="" />
            <PressedBackFileData Type="Default" Path="Default/CheckBox_Press.png" Plist="" />
            <DisableBackFileData Type="Default" Path="Default/CheckBox_Disable.png" Plist="" />
            <NodeNormalFileData Type="Default" Path="Default/CheckBoxNode_Normal.png" Plist="" />
            <NodeDisableFileData Type="Default" Path="Default/CheckBoxNode_Disable.png" Plist="" />
          </AbstractNodeData>
          <AbstractNodeData Name="frame" Scale9Enable="True" Scale9OriginX="15.0000" Scale9OriginY="11.0000" Scale9Width="16.0000" Scale9Height="14.0000" ctype="ImageViewObjectData">
            <Position X="140.0000" Y="200.0000" />
            <Size X="90.0000" Y="60.0000" />
            <FileData Type="Default" Path="Default/ImageFile.png" Plist="" />
          </AbstractNodeData>
          <AbstractNodeData Name="score" LabelText="42" StartChar="." CharWidth="14" CharHeight="18" ctype="TextAtlasObjectData">
            <Position X="260.0000" Y="200.0000" />
            <Size X="28.0000" Y="18.0000" />
            <LabelAtlasFileImage_CNB Type="Default" Path="Default/TextAtlas.png" Plist="" />
          </AbstractNodeData>
          <AbstractNodeData Name="title" LabelText="Title" ctype="TextBMFontObjectData">
            <Position X="380.0000" Y="200.0000" />
            <Size X="70.0000" Y="36.0000" />
            <LabelBMFontFile_CNB Type="Default" Path="Default/defaultBMFont.fnt" Plist="" />
          </AbstractNodeData>
          <AbstractNodeData Name="hint" LabelText="Hint" FontSize="22" FontName="Serif" IsCustomSize="True" HorizontalAlignmentType="HT_Right" VerticalAlignmentType="VT_Center" TouchScaleChangeAble="True" OutlineEnabled="True" OutlineSize="3" ShadowEnabled="True" ShadowOffsetX="4.0000" ShadowOffsetY="-5.0000" ShadowBlurRadius="6" ctype="TextObjectData">
            <Position X="500.0000" Y="200.0000" />
            <Size X="100.0000" Y="50.0000" />
          </AbstractNodeData>
          <AbstractNodeData Name="name" LabelText="abc" IsLocalized="True" PlaceHolderText="Name" PasswordEnable="True" PasswordStyleText="#" MaxLengthEnable="True" MaxLengthText="6" ctype="TextFieldObjectData">
            <Position X="20.0000" Y="290.0000" />
            <Size X="100.0000" Y="30.0000" />
            <FontResource Type="Normal" Path="hand.ttf" Plist="" />
          </AbstractNodeData>
          <AbstractNodeData Name="health" ProgressInfo="35" ProgressType="Right_To_Left" ctype="LoadingBarObjectData">
            <Position X="140.0000" Y="290.0000" />
            <Size X="100.0000" Y="14.0000" />
            <ImageFileData Type="Default" Path="Default/LoadingBarFile.png" Plist="" />
          </AbstractNodeData>
          <AbstractNodeData Name="volume" PercentInfo="70" ctype="SliderObjectData">
            <Position X="260.0000" Y="290.0000" />
            <Size X="100.0000" Y="14.0000" />
            <BackGroundData Type="Default" Path="Default/Slider_Back.png" Plist="" />
            <ProgressBarData Type="Default" Path="Default/Slider_PressBar.png" Plist="" />
            <BallNormalData Type="Default" Path="Default/SliderNode_Normal.png" Plist="" />
            <BallPressedData Type="Default" Path="Default/SliderNode_Press.png" Plist="" />
            <BallDisabledData Type="Default" Path="Default/SliderNode_Disable.png" Plist="" />
          </AbstractNodeData>
          <AbstractNodeData Name="sky" ClipAble="True" ComboBoxIndex="2" BackColorAlpha="180" ctype="PanelObjectData">
            <Position X="380.0000" Y="290.0000" />
            <Size X="100.0000" Y="70.0000" />
            <SingleColor A="255" R="1" G="2" B="3" />
            <FirstColor A="255" R="250" G="120" B="0" />
            <EndColor A="255" R="0" G="80" B="250" />
            <ColorVector ScaleX="1.0000" ScaleY="0.0000" />
          </AbstractNodeData>
          <AbstractNodeData Name="pages" ComboBoxIndex="1" ctype="PageViewObjectData">
            <Position X="500.0000" Y="290.0000" />
            <Size X="100.0000" Y="70.0000" />
            <SingleColor A="255" R="40" G="160" B="90" />
          </AbstractNodeData>
          <AbstractNodeData Name="scroll" ComboBoxIndex="1" ScrollDirectionType="Horizontal" IsBounceEnabled="True" BarAutoHide="False" BarAutoHideTime="1.5000" ctype="ScrollViewObjectData">
            <Position X="20.0000" Y="380.0000" />
            <Size X="100.0000" Y="70.0000" />
            <SingleColor A="255" R="160" G="40" B="90" />
            <InnerNodeSize Width="400.0000" Height="70.0000" />
          </AbstractNodeData>
          <AbstractNodeData Name="list" ComboBoxIndex="1" ItemMargin="5" DirectionType="Vertical" HorizontalType="Align_Right" VerticalType="Align_Bottom" ctype="ListViewObjectData">
            <Position X="140.0000" Y="380.0000" />
            <Size X="100.0000" Y="70.0000" />
            <SingleColor A="255" R="90" G="40" B="160" />
          </AbstractNodeData>
          <AbstractNodeData Name="tabs" HeaderPlace="BOTTOM" HeaderWidth="40" HeaderHeight="24" SelectedTabZoom="0.2000" IgnoreHeaderTextureSize="False" ctype="TabControlObjectData">
            <Position X="260.0000" Y="380.0000" />
            <Size X="100.0000" Y="80.0000" />
            <Children>
              <AbstractNodeData ctype="TabItemObjectData">
                <Header Name="first" TitleText="One" FontSize="15">
                  <NormalBackFileData Type="Default" Path="Default/CheckBox_Normal.png" Plist="" />
                  <PressedBackFileData Type="Default" Path="Default/CheckBox_Press.png" Plist="" />
                  <DisableBackFileData Type="Default" Path="Default/CheckBox_Disable.png" Plist="" />
                  <NodeNormalFileData Type="Default" Path="Default/CheckBoxNode_Normal.png" Plist="" />
                  <NodeDisableFileData Type="Default" Path="Default/CheckBoxNode_Disable.png" Plist="" />
                </Header>
                <Container Name="page" ComboBoxIndex="1">
                  <SingleColor A="255" R="200" G="200" B="60" />
                </Container>
                <Children>
                  <AbstractNodeData Name="inTab" ctype="SpriteObjectData">
                    <FileData Type="Default" Path="Default/Sprite.png" Plist="" />
                  </AbstractNodeData>
                </Children>
              </AbstractNodeData>
            </Children>
          </AbstractNodeData>
        </Children>
      </ObjectData>
    </Content>
  </Content>
</GameFile>
