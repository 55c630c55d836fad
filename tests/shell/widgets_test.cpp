#include "shell/ui/widgets.hpp"

#include <gmock/gmock.h>

#include "core/text.hpp"
#include "shell/tablet/hold.hpp"
#include "shell/tablet/pages.hpp"

namespace enfilade::test {
namespace {

using testing::ElementsAre;
using ui::Touch;

/// Every letter is as wide as its line is high.
class OnAPage : public testing::Test {
protected:
    OnAPage() {
        widgets.canvas.measure = [](std::string_view text, Font) {
            float width = 0;
            for (; !text.empty(); text.remove_prefix(first_letter(text).size())) {
                ++width;
            }
            return width;
        };
    }

    void give(const std::vector<Touch>& touches, const std::function<void()>& page) {
        for (const Touch& touch : touches) {
            for (const Touch& next : {Touch{}, touch, Touch{}}) {
                widgets.sensor.begin(next);
                page();
                widgets.sensor.end();
            }
        }
    }

    ui::Widgets widgets;
};

TEST_F(OnAPage, TextBreaksAtSpacesAndNeverWithinALetter) {
    const ui::Pen pen{.size = 10};
    EXPECT_THAT(widgets.canvas.wrap("one two three\n\nééééééééé", 70, pen),
                ElementsAre("one two", "three", "", "ééééééé", "éé"));
    EXPECT_THAT(widgets.canvas.wrap("ab", 0, pen), ElementsAre("a", "b"));
    widgets.canvas.write({{0, 0}, {60, 10}}, "%sé##{}{}{}", pen);
    EXPECT_EQ(std::get<Overlay::Text>(widgets.canvas.drawing.shapes.back()).text, "%sé##…");
    widgets.canvas.write({{0, 0}, {59, 10}}, "%sé##{}!", pen);
    const auto& shrunk = std::get<Overlay::Text>(widgets.canvas.drawing.shapes.back());
    EXPECT_EQ(shrunk.text, "%sé##{}!");
    EXPECT_FLOAT_EQ(shrunk.size, 0.75F * pen.size);
}

TEST_F(OnAPage, TheEndOfALongListIsReachedByPadByWheelAndByItsBarAlone) {
    const Touch press_at_foot{Touch::Kind::press, {50, 195}};
    std::vector<Touch> by_pad(30, {Touch::Kind::step, {0, 1}});
    by_pad.push_back({Touch::Kind::accept});
    for (const std::vector<Touch>& touches :
         {by_pad,
          {{Touch::Kind::point, {50, 50}}, {Touch::Kind::scroll, {0, 99}}, press_at_foot},
          {{Touch::Kind::press, {295, 10}}, {Touch::Kind::point, {400, 900}}, {Touch::Kind::release}, press_at_foot}}) {
        widgets.sensor = {};
        std::vector<int> pressed;
        give(touches, [&] {
            widgets.list("rows", {{0, 0}, {300, 200}}, [&](Area& rows) {
                for (int i = 0; i < 20; ++i) {
                    if (widgets.row(std::to_string(i), ui::cut_top(rows, 40)).pressed) {
                        pressed.push_back(i);
                    }
                }
            });
        });
        EXPECT_THAT(pressed, ElementsAre(19));
        EXPECT_EQ(widgets.sensor.spots()[19].area.end().y, 200);
    }
}

TEST_F(OnAPage, AButtonWithAHindranceSaysWhyAndDoesNothing) {
    bool pressed = false;
    give({{Touch::Kind::accept}, {Touch::Kind::press, {5, 5}}}, [&] {
        pressed = widgets.button({{0, 0}, {99, 40}}, "Save", ui::Widgets::Weight::plain, "you are dead") || pressed;
    });
    EXPECT_FALSE(pressed);
    EXPECT_EQ(widgets.help, "you are dead");
}

TEST_F(OnAPage, EverySettingCanBeTakenToBothEndsAndIsStillValid) {
    Settings settings;
    const auto page = [&] {
        Area rows{{0, 0}, {900, 1e4F}};
        for (const Field& group : type_of<Settings>().fields) {
            ui::draw_described(widgets, rows, group.type(), group.in(&settings));
        }
    };
    give({{}}, page);
    const std::size_t count = widgets.sensor.spots().size();
    for (const float way : {1.0F, -1.0F}) {
        for (std::size_t row = 0; row < count; ++row) {
            give(std::vector<Touch>(61, {Touch::Kind::step, {way, 0}}), page);
            give({{Touch::Kind::step, {0, way}}}, page);
            widgets.canvas.drawing = {};
        }
        EXPECT_TRUE(find_faults(settings).empty());
        EXPECT_FLOAT_EQ(settings.shown.field_of_view, (way > 0 ? 100 : 50) * degree);
        EXPECT_FLOAT_EQ(settings.volumes.touch, way > 0 ? 1 : 0);
        EXPECT_EQ(settings.shown.captions, way > 0);
    }
}

TEST(TabletWords, TimesReadAsOnAClock) {
    EXPECT_EQ(ui::clock_text(to_ticks(425)), "7:05");
    EXPECT_EQ(ui::clock_text(to_ticks(3723)), "1:02:03");
}

TEST(TabletHold, ARaisedScreenHasATexelForEachPixel) {
    for (const glm::ivec2 window : {glm::ivec2{1280, 720}, {3841, 2160}, {700, 1001}}) {
        const auto pixel_of = [&](const TabletHold& hold, Vec2 corner) {
            const Vec3 place = hold.screen * glm::vec4(corner, 0, 1);
            return Vec2(window) / 2.0F + Vec2(place.x, -place.y) / -place.z * static_cast<float>(window.y) / 2.0F;
        };
        const TabletHold raised(0.24F, 1, 90 * degree, window);
        EXPECT_LT(glm::distance(pixel_of(raised, {-1, 1}), Vec2(raised.corner)), 0.01);
        EXPECT_LT(glm::distance(pixel_of(raised, {1, -1}), Vec2(raised.corner + raised.pixels)), 0.01);
        EXPECT_TRUE(raised.corner.x > 0 && raised.corner.y > 0 && raised.pixels.x > window.x / 2);
    }
}

}  // namespace
}  // namespace enfilade::test
