#include "shell/subtitles.hpp"

#include <algorithm>
#include <ranges>

#include "enfilade/features/logic/objectives.hpp"
#include "enfilade/features/presentation/presentation.hpp"
#include "shell/view/lens.hpp"

namespace enfilade {
namespace {

constexpr Color subtitle_ink{0.95F, 0.96F, 0.94F};
constexpr Color tip_ink{1, 0.82F, 0.45F};
constexpr Color caption_ink{0.72F, 0.9F, 1};
constexpr Color subtitle_backing{0.02F, 0.03F, 0.04F, 0.74F};

/// Long enough for a slow reader who is also busy.
float reading_time(std::string_view text) {
    return std::clamp(2 + (static_cast<float>(text.size()) / 14), 4.0F, 14.0F);
}

/// The colour of the objective that an announcement tells of, if it does.
std::optional<Color> objective_color(const World& world, std::string_view text) {
    constexpr std::array<Color, 4> by_state{{{}, {0.35F, 0.88F, 0.95F}, {0.42F, 0.92F, 0.5F}, {1, 0.4F, 0.34F}}};
    for (const Briefing::Entry& entry : world.resource<Briefing>().entries) {
        if (entry.state != ObjectiveState::hidden && text.ends_with(": " + entry.title)) {
            return by_state.at(static_cast<std::size_t>(entry.state));
        }
    }
    return std::nullopt;
}

/// Stacks text down from a top corner. It works in pixels.
struct SubtitlePile {
    ui::Canvas canvas;
    Vec2 anchor;
    float room;
    float size;
    /// Nothing goes below it.
    float limit;
    bool from_right = false;

    void add(const Phrase& phrase, Color color, float opacity, bool flagged = false) {
        const ui::Pen pen{size, faded(color, opacity), Font::bold};
        const std::vector<Phrase> rows = phrase.wrap(canvas, room, pen);
        float widest = 0;
        for (const Phrase& row : rows) {
            widest = std::max(widest, row.width(canvas, pen));
        }
        const float pitch = 1.14F * size;
        const Vec2 box(widest + size, (pitch * static_cast<float>(rows.size())) + (0.4F * size));
        const Vec2 corner = anchor - Vec2(from_right ? box.x : 0, 0);
        anchor.y += box.y + (0.2F * size);
        if (corner.y + box.y > limit) {
            return;
        }
        canvas.drawing.add(Overlay::Rectangle{corner, box, faded(subtitle_backing, opacity), 0.2F * size});
        if (flagged) {
            canvas.drawing.add(Overlay::Rectangle{corner, {0.2F * size, box.y}, pen.color});
        }
        Vec2 place = corner + Vec2(size / 2, (0.2F * size) + (pitch / 2));
        for (const Phrase& row : rows) {
            row.draw(canvas, place, pen);
            place.y += pitch;
        }
    }

    /// One row, standing centred on `anchor`, which is smaller if it must be, and then cut short.
    void add_row(std::string text, float opacity) {
        std::ranges::replace(text, '\n', ' ');
        ui::Pen pen{size, faded(subtitle_ink, opacity), Font::bold, Align::center};
        pen.size *= std::clamp(room / std::max(1.0F, canvas.width(text, pen)), 0.7F, 1.0F) * 0.99F;
        const Vec2 box(std::min(room, canvas.width(text, pen)) + size, 1.3F * size);
        const Area area{anchor - box * Vec2(0.5F, 1), box};
        // Solid, since it lies over the markings of the tablet's case.
        canvas.fill(area, faded(subtitle_backing, opacity / subtitle_backing.a), 0.2F * size);
        canvas.write(ui::inset(area, {0.4F * size, 0}), text, pen);
    }
};

/// Each has an arrow to its source as on a map, where up is ahead.
void draw_captions(const Captions& captions, const Camera& camera, Vec2 top_right, float size, ui::Canvas& canvas) {
    for (const Captions::Line& line : captions.lines()) {
        const float opacity = std::min(1.0F, 2 * line.seconds_left);
        const ui::Pen pen{size, faded(caption_ink, opacity), Font::bold};
        const Vec2 box(std::min(canvas.width(line.text, pen), 14 * size) + (2.4F * size), 1.5F * size);
        Area area{top_right - Vec2(box.x, 0), box};
        top_right.y += box.y + (0.2F * size);
        canvas.fill(area, faded(subtitle_backing, opacity), 0.2F * size);
        const Vec2 middle = ui::cut_right(area, 1.6F * size).middle();
        ui::cut_left(area, 0.5F * size);
        canvas.write(area, line.text, pen);
        if (!line.from) {
            canvas.disc(middle, 0.18F * size, pen.color);
            continue;
        }
        const float angle = yaw_of(*line.from - camera.position) - yaw_of(forward(camera.rotation));
        const Vec2 way = -0.42F * size * Vec2(std::sin(angle), std::cos(angle));
        const Vec2 barb = 0.7F * Vec2(way.y, -way.x);
        for (const Vec2 tail : {-way, 0.25F * way + barb, 0.25F * way - barb}) {
            canvas.drawing.add(Overlay::Line{middle + tail, middle + way, 0.11F * size, pen.color});
        }
    }
}

}  // namespace

void Subtitles::reset() {
    std::erase_if(lines_, [](const Line& line) { return line.has_prompts; });
    captions_ = {};
}

void Subtitles::add(Line line) {
    constexpr std::size_t most_lines = 4;
    std::erase_if(lines_, [&](const Line& other) { return other.text == line.text; });
    if (line.text.empty()) {
        return;
    }
    if (lines_.size() == most_lines) {
        lines_.erase(lines_.begin());
    }
    lines_.push_back(std::move(line));
}

void Subtitles::show(std::string text, float seconds) {
    add({std::move(text), seconds});
}

void Subtitles::note(std::string text) {
    note_ = {std::move(text), 2.5F};
}

bool Subtitles::observe(const World& world, const Shown& shown) {
    // Advice is of no use to one who has lost, so only the tick of the defeat is heard.
    if (!std::exchange(lost_, world.outcome() == Outcome::lost) || !lost_) {
        std::erase_if(lines_, [&](const Line& line) { return lost_ && line.has_prompts; });
        for (const Announcement& announcement : world.events<Announcement>()) {
            const std::optional<Color> color = objective_color(world, announcement.text);
            add({announcement.text, reading_time(announcement.text) + (color ? 3.0F : 0.0F), true, color});
        }
    }
    if (shown.captions) {
        captions_.observe(world);
    }
    if (tutor_) {
        tutor_->observe(world, device_raised_, shown.hints && !device_raised_);
    }
    return std::ranges::any_of(world.events<ObjectiveChanged>(),
                               [](const ObjectiveChanged& change) { return change.state != ObjectiveState::hidden; });
}

void Subtitles::draw(float seconds, const Camera& camera, glm::ivec2 pixels, const Shown& shown, const Prompts& prompts,
                     float device_raised, Overlay& overlay) {
    std::erase_if(lines_, [&](Line& line) { return (line.seconds_left -= seconds) <= 0; });
    note_.seconds_left -= seconds;
    const auto words = [&](const Line& line) { return line.has_prompts ? prompts(line.text) : line.text; };
    const auto opacity = [](const Line& line) { return std::min(1.0F, 2 * line.seconds_left); };
    const Vec2 picture(pixels);
    const float size = 22 * Lens(camera, pixels).unit * shown.text_size;
    // The lower half has the hands, with the ring and what the weapon and the wrist show.
    const Vec2 top_left = size * Vec2(1, shown.health_indicator ? 4 : 1);
    SubtitlePile pile{{measure}, top_left, std::min((0.5F * picture.x) - (2 * size), 30 * size), size, 0};
    if (!shown.captions) {
        captions_ = {};
    }
    device_raised_ = device_raised > 0.2F;
    if (device_raised_) {
        std::erase_if(lines_, [](const Line& line) {
            return line.has_prompts && line.text.find("{raise_tablet}") != std::string::npos;
        });
        pile.anchor = picture * Vec2(0.5F, 0.992F);
        pile.room = 0.92F * picture.x;
        pile.size = std::min(size, 0.042F * picture.y);
        if (!lines_.empty()) {
            pile.add_row(words(lines_.back()), opacity(lines_.back()));
        } else if (!captions_.lines().empty()) {
            pile.add_row("[" + std::ranges::max(captions_.lines(), {}, &Captions::Line::weight).text + "]", 1);
        }
    } else {
        for (const Line& line : std::views::reverse(lines_)) {
            // The newest shows however long it is.
            pile.limit = &line == &lines_.back() ? picture.y : 0.55F * picture.y;
            pile.add(line.has_prompts ? Phrase(line.text, prompts) : Phrase(line.text),
                     line.color.value_or(subtitle_ink), opacity(line), line.color.has_value());
        }
        if (const std::string* tip = tutor_ && shown.hints ? tutor_->text() : nullptr) {
            pile.limit = 0.55F * picture.y;
            pile.add(Phrase(*tip, prompts), tip_ink, 1);
        }
        if (note_.seconds_left > 0) {
            pile.anchor = {picture.x - size, size};
            pile.size = 0.85F * size;
            pile.limit = picture.y;
            pile.from_right = true;
            pile.add(Phrase(note_.text), subtitle_ink, opacity(note_));
        }
        draw_captions(captions_, camera, {picture.x - size, 0.25F * picture.y}, 0.85F * size, pile.canvas);
    }
    std::ranges::move(pile.canvas.drawing.shapes, std::back_inserter(overlay.shapes));
}

}  // namespace enfilade
