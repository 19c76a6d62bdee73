package chartlayers.workbench.models.onnx;

import chartlayers.analyses.images.Images;
import chartlayers.scenes.InputException;
import chartlayers.scenes.raster.Raster;
import chartlayers.workbench.models.Prompt;
import chartlayers.workbench.models.Reply;
import chartlayers.workbench.models.onnx.Decoder.State;
import chartlayers.workbench.models.onnx.export.Config;
import chartlayers.workbench.models.onnx.export.Export;
import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.cache.RemovalListener;
import com.google.common.primitives.Floats;
import com.google.common.primitives.Longs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The decoding loop, for one thread at a time. A prompt is read in three parts, which end with the opening text, the
 * image and the question, and the states after the first two are kept. The parts depend on the prompt alone, so a
 * reply is the same whatever was asked before it.
 */
final class Generator implements AutoCloseable {
    /** The opening text, and the charts of a few workers who take turns. */
    private static final int KEPT_STATES = 5;

    private final Blueprint blueprint;
    private final Architecture architecture;
    private final Config textConfig;
    private final long imageToken;
    private final Tokenizer tokenizer;
    private final Set<Long> stops;
    private final Map<String, Graph> graphs = new HashMap<>();
    private final Cache<Prefix, State> states = CacheBuilder.newBuilder()
            .concurrencyLevel(1)
            .maximumSize(KEPT_STATES)
            .removalListener((RemovalListener<Prefix, State>)
                    dropped -> Objects.requireNonNull(dropped.getValue()).close())
            .build();

    private record Prefix(List<Long> tokens, @Nullable Raster image) {}

    /** A reply, with the tokens that went in and came out. */
    record Generation(List<Long> promptTokens, List<Long> replyTokens, Reply reply) {}

    Generator(Blueprint blueprint) {
        this.blueprint = blueprint;
        architecture = blueprint.architecture();
        textConfig = blueprint.config().part("text_config");
        imageToken = blueprint.config().whole("image_token_id");
        tokenizer = Tokenizer.open(blueprint.tokenizer());
        stops = new HashSet<>(blueprint.stops());
        architecture.stops().forEach(stop -> stops.add(special(stop)));
        // Both formats open with it; a model that lacks it was trained on some other.
        special("<|im_start|>");
    }

    Generation generate(Prompt prompt) {
        Turn turn = architecture.turn(prompt);
        Turn.Tokens tokens = turn.tokens(tokenizer);
        long[] ids = tokens.ids;
        int context = textConfig.whole("max_position_embeddings");
        if (ids.length >= context) {
            throw new InputException(
                    "the prompt has " + ids.length + " tokens, but the model reads fewer than " + context);
        }
        int limit = Math.min(prompt.decoding().maxTokens(), context - ids.length);
        var sampler = new Sampler(prompt.decoding(), Objects.hash(Arrays.hashCode(ids), prompt.image()));
        try (var reading = new Reading(prompt.image(), tokens)) {
            return prompt.parsedSchema()
                    .filter(schema -> turn.thoughtEnd().isEmpty())
                    .map(schema -> filled(schema, reading, sampler, limit))
                    .orElseGet(() -> free(prompt, turn.thoughtEnd(), reading, sampler, limit));
        }
    }

    private Generation free(Prompt prompt, String thoughtEnd, Reading reading, Sampler sampler, int limit) {
        var said = new ArrayList<Long>();
        float[] atLetter = reading.logits();
        long token = sampler.pick(atLetter);
        said.add(token);
        boolean lettered = isLetter(token, prompt);
        while (!stops.contains(token) && said.size() < limit) {
            float[] logits = reading.after(token);
            token = sampler.pick(logits);
            said.add(token);
            if (!lettered && isLetter(token, prompt)) {
                lettered = true;
                atLetter = logits;
            }
        }
        boolean cutOff = !stops.contains(token);
        boolean direct = thoughtEnd.isEmpty();
        long[] ids = reading.tokens.ids;
        return new Generation(
                Longs.asList(ids),
                said,
                new Reply(
                        answer(cutOff ? said : said.subList(0, said.size() - 1), thoughtEnd),
                        cutOff,
                        ids.length,
                        said.size(),
                        direct && !prompt.choices().isEmpty()
                                ? logprobs(atLetter, prompt.choices().size())
                                : null,
                        direct && prompt.decoding().thinking() ? "this model has no thinking mode" : null));
    }

    private Generation filled(JsonNode schema, Reading reading, Sampler sampler, int limit) {
        var form = new Form(tokenizer, stops, sampler, limit, reading::after);
        String text = form.fill(schema);
        long[] ids = reading.tokens.ids;
        return new Generation(
                Longs.asList(ids),
                form.said(),
                new Reply(text, form.cutOff(), ids.length, form.said().size(), null, null));
    }

    /** One prompt and then its reply, on their way through the decoder. */
    private final class Reading implements AutoCloseable {
        private final Turn.Tokens tokens;
        private final long[][] positions;
        private State latest;

        /** Reads the whole prompt. */
        Reading(@Nullable Raster image, Turn.Tokens tokens) {
            this.tokens = tokens;
            positions = architecture.positions(tokens.ids.length, image, Longs.indexOf(tokens.ids, imageToken));
            State afterText = kept(State.START, tokens.textEnd, null);
            latest = read(kept(afterText, tokens.imageEnd, image), tokens.ids.length, null);
        }

        /** The scores of the token that would come next. */
        float[] logits() {
            return decoder().logits(latest);
        }

        /** Those scores once it has read more tokens. */
        float[] after(long... more) {
            State next = decoder().read(latest, latest.length() + more.length, embed(more), this::position);
            latest.close();
            latest = next;
            return logits();
        }

        @Override
        public void close() {
            latest.close();
        }

        /** A prompt ends in text, and the reply counts on from there. */
        private long[] position(int token) {
            int known = Math.min(token, tokens.ids.length - 1);
            return Arrays.stream(positions)
                    .mapToLong(axis -> axis[known] + token - known)
                    .toArray();
        }

        private State kept(State past, int end, @Nullable Raster shown) {
            if (end == past.length()) {
                return past;
            }
            var prefix = new Prefix(Longs.asList(Arrays.copyOf(tokens.ids, end)), shown);
            State state = states.getIfPresent(prefix);
            if (state == null) {
                state = read(past, end, shown);
                states.put(prefix, state);
            }
            return state;
        }

        private State read(State past, int end, @Nullable Raster shown) {
            long[] ids = Arrays.copyOfRange(tokens.ids, past.length(), end);
            float[] embeddings = embed(ids);
            if (shown != null) {
                place(architecture.features(Images.opaque(shown), graph(Export.ENCODER)), ids, embeddings);
            }
            return decoder().read(past, end, embeddings, this::position);
        }
    }

    /** Puts the image's rows in the place of its tokens' embeddings. */
    private void place(float[] features, long[] ids, float[] embeddings) {
        int width = embeddings.length / ids.length;
        int[] places =
                IntStream.range(0, ids.length).filter(i -> ids[i] == imageToken).toArray();
        if (features.length != places.length * width) {
            throw new InputException("the model's files disagree: an image has " + places.length + " tokens, but "
                    + features.length / width + " rows of features");
        }
        for (int row = 0; row < places.length; row++) {
            System.arraycopy(features, row * width, embeddings, places[row] * width, width);
        }
    }

    private float[] embed(long... ids) {
        try (var call = new Call(graph(Export.EMBEDDING))) {
            return call.longs("input_ids", ids, 1, ids.length).result("inputs_embeds");
        }
    }

    /** Reasoning is never taken for the answer, even when it used up all the tokens. */
    private String answer(List<Long> said, String thoughtEnd) {
        int start = thoughtEnd.isEmpty() ? 0 : said.indexOf(special(thoughtEnd)) + 1;
        return start == 0 && !thoughtEnd.isEmpty()
                ? ""
                : tokenizer
                        .decode(Longs.toArray(said.subList(start, said.size())))
                        .strip();
    }

    /** A letter counts with or without a space before it. */
    private List<@Nullable Double> logprobs(float[] logits, int choices) {
        double all = Sampler.logSum(logits);
        var logprobs = new ArrayList<@Nullable Double>();
        for (int choice = 0; choice < choices; choice++) {
            List<Float> spellings = Stream.of(Prompt.letter(choice), " " + Prompt.letter(choice))
                    .map(tokenizer::encode)
                    .filter(ids -> ids.length == 1)
                    .map(ids -> logits[(int) ids[0]])
                    .toList();
            logprobs.add(spellings.isEmpty() ? null : Sampler.logSum(Floats.toArray(spellings)) - all);
        }
        return logprobs;
    }

    private boolean isLetter(long token, Prompt prompt) {
        return prompt.isLetter(tokenizer.decode(new long[] {token}));
    }

    private long special(String token) {
        long[] ids = tokenizer.encode(token);
        if (ids.length != 1) {
            throw new InputException(blueprint.tokenizer() + " lacks " + token + ", so its chat format is not known");
        }
        return ids[0];
    }

    private Decoder decoder() {
        return new Decoder(graph(Export.DECODER), textConfig);
    }

    /** Loaded when first needed: a text-only run never loads the image encoder. */
    private Graph graph(String name) {
        return graphs.computeIfAbsent(name, n -> Graph.open(blueprint.weights().graph(n), blueprint.device()));
    }

    @Override
    public void close() {
        states.invalidateAll();
        graphs.values().forEach(Graph::close);
        tokenizer.close();
    }
}
