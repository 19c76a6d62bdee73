package chartlayers.analyses.images;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.nio.ByteBuffer;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.imgproc.Imgproc;

/** Copies an image out of OpenCV, a piece at a time, so that no second native copy of a large one is made. */
final class MatPixels {
    private static final int PIECE = 1 << 17;

    /** OpenCV hands out bytes, but it will write them to a buffer that we can read as pixels. */
    private static final ThreadLocal<ByteBuffer> BGRA = ThreadLocal.withInitial(
            () -> ByteBuffer.allocateDirect(Integer.BYTES * PIECE).order(LITTLE_ENDIAN));

    private MatPixels() {}

    /** The ARGB pixels of a grey, BGR or BGRA image. Of 16 bits, the upper 8 are kept. */
    static int[] of(Mat image) {
        int[] pixels = new int[image.cols() * image.rows()];
        ByteBuffer buffer = BGRA.get();
        Mat line = image.reshape(0, 1);
        try {
            for (int start = 0; start < pixels.length; start += PIECE) {
                int length = Math.min(PIECE, pixels.length - start);
                convert(line.colRange(start, start + length), new Mat(1, length, CvType.CV_8UC4, buffer));
                buffer.asIntBuffer().get(pixels, start, length);
            }
        } finally {
            line.release();
        }
        return pixels;
    }

    private static void convert(Mat piece, Mat bgra) {
        try {
            if (piece.depth() == CvType.CV_16U) {
                piece.convertTo(piece, CvType.CV_8U, 1.0 / 256, -127.5 / 256);
            }
            switch (piece.channels()) {
                case 1 -> Imgproc.cvtColor(piece, bgra, Imgproc.COLOR_GRAY2BGRA);
                case 3 -> Imgproc.cvtColor(piece, bgra, Imgproc.COLOR_BGR2BGRA);
                default -> piece.copyTo(bgra);
            }
        } finally {
            piece.release();
        }
    }
}
