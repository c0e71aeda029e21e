// Turns a sprite to stone.
varying vec4 v_fragmentColor;
varying vec2 v_texCoord;

void main() {
    vec4 color = v_fragmentColor * texture2D(CC_Texture0, v_texCoord);
    float light = dot(color.rgb, vec3(0.3, 0.5, 0.1));
    gl_FragColor = vec4(light * vec3(1.0, 0.98, 1.1), color.a);
}
