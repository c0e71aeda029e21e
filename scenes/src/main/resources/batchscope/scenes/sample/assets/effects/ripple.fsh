// Makes waves by shifting where the texture is read.
varying vec4 v_fragmentColor;
varying vec2 v_texCoord;

void main() {
    float phase = v_texCoord.x * 34.0 + v_texCoord.y * 9.0 + CC_Time.y * 2.0;
    vec2 wave = vec2(0.006 * cos(phase), 0.028 * sin(phase));
    gl_FragColor = v_fragmentColor * texture2D(CC_Texture0, v_texCoord + wave);
}
