package batchscope.renderer.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GeometryTest {
  private static final Vertex VERTEX = new Vertex(1, 2, 3, 0x10203040, 0.25f, 0.5f);

  @Test
  void verticesComeBackAsTheyWentIn() {
    Triangles triangles = Triangles.of(List.of(VERTEX), 0, 0, 0, 0);

    assertThat(triangles.vertex(0)).isEqualTo(VERTEX);
    assertThat(triangles.toPrimitive().vertex(0)).isEqualTo(VERTEX);
    assertThat(triangles.count()).as("whole triangles only").isEqualTo(3);
  }

  @Test
  void quadsGetTheEnginesIndicesAndWiderOnesPastSixteenBits() {
    Triangles quads = Triangles.quads(Collections.nCopies(65_540, VERTEX));

    assertThat(IntStream.range(6, 12).map(quads::index)).containsExactly(4, 5, 6, 7, 6, 5);
    assertThat(quads.toPrimitive().index(quads.count() - 3)).isEqualTo(65_539);
  }

  @Test
  void anUpdateIsANewVersionCutToFit() {
    IndexBuffer old = IndexBuffer.of(IndexBuffer.Type.SHORT, 0, 0, 0);

    assertThat(IntStream.range(0, 3).map(old.updated(2, 7, 8)::get)).containsExactly(0, 0, 7);
    assertThat(IntStream.range(0, 3).map(old.updated(-4, 9)::get)).containsExactly(9, 0, 0);
    assertThat(old.get(2)).isZero();
    assertThatIllegalArgumentException().isThrownBy(() -> old.updated(0));
    assertThatIllegalArgumentException().isThrownBy(() -> VertexBuffer.allocate(12, 0));
  }

  @Test
  void aStreamSetAgainReplacesTheOld() {
    VertexBuffer bytes =
        VertexBuffer.allocate(2, 1).updated(0, ByteBuffer.wrap(new byte[] {5, -6}));
    VertexData data =
        VertexData.interleaved(VertexBuffer.of(List.of(VERTEX, VERTEX)))
            .with(Attribute.POSITION, new VertexStream(bytes, 0, VertexStream.Type.BYTE, 2, false));

    assertThat(data.vertexCount()).isEqualTo(1);
    assertThat(data.vertex(0)).isEqualTo(new Vertex(5, -6, 0, 0x10203040, 0.25f, 0.5f));
  }

  @Test
  void aPrimitiveCannotReadPastItsBuffers() {
    VertexData one = VertexData.interleaved(VertexBuffer.of(List.of(VERTEX)));
    IndexBuffer wild = IndexBuffer.of(IndexBuffer.Type.INT, 0, 70_000);

    assertThat(new Primitive(DrawMode.POINTS, one, wild, 0, 1).count()).isEqualTo(1);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Primitive(DrawMode.POINTS, one, wild, 0, 2))
        .withMessageContaining("70000");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Primitive(DrawMode.POINTS, one, null, 1, 1));
  }
}
