import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.util.Arrays;
import javax.imageio.ImageIO;

/** Exits with 1 unless two pictures are the same. Their files may be compressed differently. */
final class SamePixels {
  public static void main(String[] files) throws IOException {
    System.exit(Arrays.equals(pixels(files[0]), pixels(files[1])) ? 0 : 1);
  }

  private static int[] pixels(String file) throws IOException {
    BufferedImage image = ImageIO.read(new File(file));
    return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
  }
}
