#include "features/presentation/sounds.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "features/presentation/wav.hpp"

namespace enfilade {
namespace {

constexpr float longest_recipe = 30;
/// Seconds of single voices: it bounds the time that a recipe takes to make.
constexpr float most_work = 600;

void as_time(Field& field, double least = 0) {
    field.unit(Quantity::time).range(least, longest_recipe);
}

void as_pitch(Field& field) {
    field.unit(Quantity::frequency).range(10, 20'000);
}

void as_share(Field& field, double most = 1) {
    field.unit(Quantity::share).range(0, most);
}

void check_layer(const SoundLayer& layer, Faults& faults) {
    if (layer.notes.empty() || layer.notes.size() > 256) {
        faults.push_back({"notes", "needs 1 to 256 notes"});
    } else if (layer.end() > longest_recipe) {
        faults.push_back({"", "lasts " + number_text(layer.end()) + " s, but may last at most 30"});
    }
    if (layer.lowpass_to && !layer.lowpass) {
        faults.push_back({"lowpass_to", "needs a lowpass to start from"});
    }
    if (layer.steady && (layer.pitch_to || layer.lowpass_to)) {
        faults.push_back({"steady", "a steady layer cannot sweep; wobble varies it"});
    }
}

void check_sound(const Sound& sound, Faults& faults) {
    if (!sound.file.empty() && (!sound.layers.empty() || sound.loop || sound.drive + sound.echo + sound.tail > 0)) {
        faults.push_back({"file", "is played as it is, so it takes no layers, drive, echo, tail or loop"});
    }
    float work = 0;
    for (std::size_t i = 0; i < sound.layers.size(); ++i) {
        const SoundLayer& layer = sound.layers[i];
        if (layer.steady && !sound.loop) {
            faults.push_back({"layers." + std::to_string(i) + ".steady", "needs the sound to have a loop length"});
        }
        work += (layer.steady ? sound.loop.value_or(0) + 1 : layer.length()) *
                static_cast<float>(layer.notes.size() * (layer.partials.size() + 1));
    }
    if (work > most_work) {
        faults.push_back({"layers", "their notes and partials add up to more than " + number_text(most_work) + " s"});
    }
}

void read_recording(Preparation& preparation) {
    std::string path = preparation.definition().get<Sound>().file;
    if (path.empty()) {
        return;
    }
    std::ranges::replace(path, '\\', '/');
    const Result<Bytes> bytes = preparation.read(path);
    Result<Clip> clip = bytes ? decode_wav(*bytes) : bytes.error();
    if (clip) {
        preparation.keep(*std::move(clip));
    } else {
        preparation.refuse("file", "cannot read the sound " + in_quotes(path) + ": " + clip.error().message);
    }
}

}  // namespace

std::vector<Choice> choices_of(Wave /*wave*/) {
    return {{"noise", "A hiss, for filters to shape."},
            {"crackle", "Random ticks, `pitch` a second: grit and debris."},
            {"sine", "A pure tone."},
            {"triangle", "A soft tone."},
            {"square", "A hollow buzz."},
            {"saw", "A bright buzz."}};
}

void SoundLayer::describe(Fields<SoundLayer>& fields) {
    using Layer = SoundLayer;
    fields.call("layer", "One voice of a recipe.");
    fields.add("wave", &Layer::wave, "What it starts from.");
    fields.add("gain", &Layer::gain, "Its peak, against those of the other layers.").range(0, 100);
    as_time(fields.add("delay", &Layer::delay, "When it starts."));
    as_time(fields.add("attack", &Layer::attack, "How long it takes to rise."));
    as_time(fields.add("hold", &Layer::hold, "How long it stays at its peak."));
    as_time(fields.add("decay", &Layer::decay, "How long it takes to fall by 60 dB."), 0.001);
    fields.add("steady", &Layer::steady, "In a loop: it sounds throughout, with no rise or fall.");
    as_pitch(fields.add("pitch", &Layer::pitch, "Of a tone; for crackle, the ticks in a second."));
    as_pitch(fields.add("pitch_to", &Layer::pitch_to, "Where the pitch sweeps to."));
    fields.add("partials", &Layer::partials, "Added tones, as multiples of the pitch. Higher ones die sooner.")
        .range(0.1, 100);
    as_pitch(fields.add("lowpass", &Layer::lowpass, "Cuts what is above this."));
    as_pitch(fields.add("lowpass_to", &Layer::lowpass_to, "Where the lowpass sweeps to."));
    as_pitch(fields.add("highpass", &Layer::highpass, "Cuts what is below this."));
    fields.add("resonance", &Layer::resonance, "How much the lowpass rings; 0.7 is flat.").range(0.5, 50);
    as_time(fields.add("sweep", &Layer::sweep, "How long sweeps take. Unset: the whole note."), 0.001);
    as_share(fields.add("wobble", &Layer::wobble, "How far loudness and lowpass wander: gusts and flutter."));
    fields.add("wobble_rate", &Layer::wobble_rate, "How fast they wander.").unit(Quantity::frequency).range(0.01, 500);
    fields.add("drive", &Layer::drive, "Distortion, which makes it denser and harsher.").range(0, 50);
    fields.add("notes", &Layer::notes, "It plays once for each, that many semitones up: [0, 0, 0] is three repeats.")
        .range(-48, 48);
    as_time(fields.add("interval", &Layer::interval, "From the start of one note to the next."));
    as_share(fields.add("fade", &Layer::fade, "How much quieter each note is than the one before."));
    fields.check(check_layer);
}

void Sound::describe(Fields<Sound>& fields) {
    fields.call("source", "What the sound is made from, and how it is played.");
    fields.add("file", &Sound::file, "A WAV file in the game's folder. Its channels are mixed into one.");
    fields.add("layers", &Sound::layers, "A recipe, in place of a file. Their sum is brought to full scale.");
    fields.add("drive", &Sound::drive, "Distortion of the layers' sum.").range(0, 50);
    as_share(fields.add("echo", &Sound::echo, "How loud each echo is, against the one before."), 0.7);
    fields.add("echo_delay", &Sound::echo_delay, "The time between echoes.").unit(Quantity::time).range(0.005, 1);
    as_share(fields.add("tail", &Sound::tail, "The peak of its reverberation, against its own."));
    fields.add("tail_length", &Sound::tail_length, "How long reverberation takes to fall by 60 dB.")
        .unit(Quantity::time)
        .range(0.05, 10);
    as_time(fields.add("loop", &Sound::loop, "Makes a seamless loop this long; what runs over wraps round."), 0.1);
    fields.add("volume", &Sound::volume, "1 is full scale.").range(0, 10);
    fields.add("distance", &Sound::distance, "It is at full volume within this, and at a tenth ten times as far away.")
        .unit(Quantity::length)
        .range(0.1, 1e5);
    as_share(fields.add("pitch_variation", &Sound::pitch_variation, "How far its speed strays each time."), 0.5);
    fields.check(check_sound);
}

void EffectSound::describe(Fields<EffectSound>& fields) {
    fields.call("sound", "What is heard.");
    fields.add("name", &EffectSound::name, "Which sound.").shorthand().required();
    fields.add("volume", &EffectSound::volume, "Multiplies the sound's own.").range(0, 10);
}

void SoundEmitter::describe(Fields<SoundEmitter>& fields) {
    fields.call("sound", "Plays a sound over and over.");
    fields.add("name", &SoundEmitter::name, "Which sound.").shorthand().required();
    fields.add("volume", &SoundEmitter::volume, "Multiplies the sound's own.").range(0, 10);
    fields.add("pitch", &SoundEmitter::pitch, "Multiplies its speed.").range(0.1, 10);
    fields.add("everywhere", &SoundEmitter::everywhere, "It is heard alike all over the level, as wind is.");
}

void SoundCue::describe(Fields<SoundCue>& fields) {
    fields.call("sound_cue", "A sound is played once.");
    fields.add("sound", &SoundCue::sound, "Which.");
    fields.add("position", &SoundCue::position, "Where.");
    fields.add("volume", &SoundCue::volume, "Multiplies its own.");
    fields.add("by", &SoundCue::by, "In whose ears it is, if anyone's.");
}

void add_sounds(Registry& registry) {
    registry.kind("sound", "A WAV file, or a recipe from which a sound is synthesised.");
    registry.part<Sound>("sound").inlined();
    registry.prepare("sound", read_recording);
    registry.part<EffectSound>("effect");
    registry.component<SoundEmitter>();
    registry.event<SoundCue>();
}

}  // namespace enfilade
