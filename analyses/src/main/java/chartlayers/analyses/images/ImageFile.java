package chartlayers.analyses.images;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import chartlayers.scenes.InputException;
import java.nio.ByteBuffer;
import java.util.Set;
import java.util.zip.CRC32;

/**
 * What a walk over a file's structure tells before any pixel is decoded. OpenCV cannot be asked: it gives no size
 * without decoding, pads a cut-off JPEG with grey, and drops either alpha or orientation.
 *
 * @param encoded what to hand to the decoder
 * @param clearGrey the level that stands for transparent in a grey PNG, which OpenCV overlooks; otherwise -1
 */
record ImageFile(ByteBuffer encoded, long width, long height, Orientation orientation, Inks inks, int clearGrey) {
    /** How a JPEG made for print stores its colours. */
    enum Inks {
        NONE,
        CMYK,
        YCCK
    }

    /** Other chunks change no pixel, and libpng complains about many of them on standard error. */
    private static final Set<String> PIXEL_CHUNKS = Set.of("IHDR", "PLTE", "tRNS", "IDAT", "IEND");

    static ImageFile inspect(byte[] bytes) {
        try {
            if (text(bytes, 0, 4).equals("\u0089PNG")) {
                return png(bytes);
            } else if (text(bytes, 0, 3).equals("\u00ff\u00d8\u00ff")) {
                return jpeg(bytes);
            } else if (text(bytes, 0, 4).equals("RIFF") && text(bytes, 8, 4).equals("WEBP")) {
                return webp(bytes);
            }
        } catch (IndexOutOfBoundsException e) {
            throw new InputException("the image is cut off", e);
        }
        throw new InputException(bytes.length == 0 ? "the file is empty" : "it is not a PNG, JPEG or WebP image");
    }

    private static ImageFile png(byte[] bytes) {
        var file = ByteBuffer.wrap(bytes);
        long width = Integer.toUnsignedLong(file.getInt(16));
        long height = Integer.toUnsignedLong(file.getInt(20));
        Images.checkSize(width, height);
        var kept = ByteBuffer.allocate(bytes.length).put(bytes, 0, 8);
        var orientation = Orientation.UNSTATED;
        int clearGrey = -1;
        String type = "";
        for (int at = 8; !type.equals("IEND"); ) {
            int length = file.getInt(at);
            var data = file.slice(at + 8, length);
            type = text(bytes, at + 4, 4);
            if (PIXEL_CHUNKS.contains(type)) {
                var checksum = new CRC32();
                checksum.update(bytes, at + 4, length + 4);
                if ((int) checksum.getValue() != file.getInt(at + 8 + length)) {
                    throw new InputException("the image is damaged: a checksum is wrong");
                }
                kept.put(bytes, at, length + 12);
            }
            if (type.equals("tRNS") && bytes[25] == 0 && bytes[24] <= 8) {
                clearGrey =
                        data.getChar(0) * (bytes[24] == 1 ? 255 : 1); // As Pillow, which scales it at no other depth.
            } else if (type.equals("eXIf")) {
                orientation = Orientation.ofExif(data).or(orientation);
            } else if (type.equals("iTXt") && text(bytes, at + 8, 17).equals("XML:com.adobe.xmp")) {
                orientation = orientation.or(Orientation.ofXmp(data));
            }
            at += length + 12;
        }
        return new ImageFile(kept.flip(), width, height, orientation, Inks.NONE, clearGrey);
    }

    private static ImageFile jpeg(byte[] bytes) {
        var file = ByteBuffer.wrap(bytes);
        var orientation = Orientation.UNSTATED;
        int width = 0;
        int height = 0;
        boolean fourChannels = false;
        var inks = Inks.CMYK;
        int at = 2;
        while (true) {
            while (bytes[at] != -1) {
                at++;
            }
            int marker = bytes[at + 1] & 0xff;
            if (marker == 0xd9) {
                return new ImageFile(
                        file.limit(at + 2), width, height, orientation, fourChannels ? inks : Inks.NONE, -1);
            } else if (marker <= 1 || marker == 0xff || (marker >= 0xd0 && marker <= 0xd8)) {
                at++; // Stuffing, padding or a restart: no segment follows.
                continue;
            }
            var data = file.slice(at + 4, file.getChar(at + 2) - 2);
            if (marker >> 4 == 0xc && marker != 0xc4 && marker != 0xc8 && marker != 0xcc) {
                height = data.getChar(1);
                width = data.getChar(3);
                fourChannels = data.get(5) == 4;
                Images.checkSize(width, height);
            } else if (marker == 0xee && text(bytes, at + 4, 5).equals("Adobe")) {
                inks = data.get(11) == 2 ? Inks.YCCK : Inks.CMYK;
            } else if (marker == 0xe1) {
                orientation = text(bytes, at + 4, 4).equals("Exif")
                        ? Orientation.ofExif(data).or(orientation)
                        : orientation.or(Orientation.ofXmp(data));
            }
            at += 4 + data.limit();
        }
    }

    private static ImageFile webp(byte[] bytes) {
        var file = ByteBuffer.wrap(bytes).order(LITTLE_ENDIAN);
        String kind = text(bytes, 12, 4);
        int width;
        int height;
        if (kind.equals("VP8X")) {
            width = 1 + (file.getInt(24) & 0xffffff);
            height = 1 + (file.getInt(27) & 0xffffff);
        } else if (kind.equals("VP8L")) {
            width = 1 + (file.getInt(21) & 0x3fff);
            height = 1 + ((file.getInt(21) >> 14) & 0x3fff);
        } else {
            width = file.getChar(26) & 0x3fff;
            height = file.getChar(28) & 0x3fff;
        }
        Images.checkSize(width, height);
        var orientation = Orientation.UNSTATED;
        for (int at = 12; at < Integer.toUnsignedLong(file.getInt(4)) + 8; ) {
            var data = file.slice(at + 8, file.getInt(at + 4));
            switch (text(bytes, at, 4)) {
                case "EXIF" -> orientation = Orientation.ofExif(data).or(orientation);
                case "XMP " -> orientation = orientation.or(Orientation.ofXmp(data));
                case "ANIM" -> throw new InputException("it is an animation, not one image");
                default -> {}
            }
            at += 8 + data.limit() + data.limit() % 2;
        }
        return new ImageFile(file, width, height, orientation, Inks.NONE, -1);
    }

    private static String text(byte[] bytes, int at, int length) {
        return at + length > bytes.length ? "" : new String(bytes, at, length, ISO_8859_1);
    }
}
