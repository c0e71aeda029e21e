// Turns every colour about the grey axis by u_degrees.
varying vec4 v_fragmentColor;
varying vec2 v_texCoord;
uniform float u_degrees;

void main() {
    vec4 color = v_fragmentColor * texture2D(CC_Texture0, v_texCoord);
    vec3 grey = vec3(inversesqrt(3.0));
    vec3 along = grey * dot(grey, color.rgb);
    float angle = radians(u_degrees);
    vec3 turned = along + (color.rgb - along) * cos(angle) + cross(grey, color.rgb) * sin(angle);
    gl_FragColor = vec4(clamp(turned, 0.0, color.a), color.a);
}
