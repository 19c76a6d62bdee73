package chartlayers.analyses.images;

import static java.nio.ByteOrder.BIG_ENDIAN;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.util.regex.Pattern;
import org.opencv.core.Core;
import org.opencv.core.Mat;

/** How stored pixels are to be turned, as EXIF numbers it: 1 is upright, and 2 to 8 are mirrored or turned. */
record Orientation(int code) {
    static final Orientation UNSTATED = new Orientation(0);

    private static final int EXIF_TAG = 0x0112;
    private static final Pattern XMP_TAG = Pattern.compile("tiff:Orientation(?:=\"|>)([1-8])");

    static Orientation ofExif(ByteBuffer data) {
        try {
            var tiff = data.get(0) == 'E' ? data.slice(6, data.limit() - 6) : data;
            tiff.order(tiff.get(0) == 'I' ? LITTLE_ENDIAN : BIG_ENDIAN);
            int directory = tiff.getInt(4);
            for (int entry = 0; entry < tiff.getChar(directory); entry++) {
                int at = directory + 2 + 12 * entry;
                if (tiff.getChar(at) == EXIF_TAG) {
                    return new Orientation(tiff.getChar(at + 2) == 4 ? tiff.getInt(at + 8) : tiff.getChar(at + 8));
                }
            }
            return UNSTATED;
        } catch (IndexOutOfBoundsException e) {
            return UNSTATED; // Viewers show an image with broken metadata as it is stored.
        }
    }

    static Orientation ofXmp(ByteBuffer data) {
        var tag = XMP_TAG.matcher(ISO_8859_1.decode(data.duplicate()));
        return tag.find() ? new Orientation(Integer.parseInt(tag.group(1))) : UNSTATED;
    }

    Orientation or(Orientation other) {
        return equals(UNSTATED) ? other : this;
    }

    void makeUpright(Mat image) {
        if (code >= 5 && code <= 8) {
            Core.transpose(image, image);
        }
        switch (code) {
            case 2, 6 -> Core.flip(image, image, 1);
            case 3, 7 -> Core.flip(image, image, -1);
            case 4, 8 -> Core.flip(image, image, 0);
            default -> {}
        }
    }
}
