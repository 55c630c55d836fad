#include "shell/study/proctor.hpp"

#include <gmock/gmock.h>

#include "support/scene.hpp"

namespace enfilade::test {
namespace {

class Proctor : public testing::Test {
protected:
    using Kind = ui::Touch::Kind;

    void touch(const ui::Touch& given) {
        screen.widgets.canvas.measure = [](std::string_view text, Font) {
            return 0.4F * static_cast<float>(text.size());
        };
        for (const ui::Touch& next : {ui::Touch{}, given, ui::Touch{}, ui::Touch{}}) {
            screen.widgets.canvas.drawing = {};
            screen.pass(next, {{0, 0}, {1280, 720}});
        }
    }

    void press(const std::string& name, const ui::Touch& how = {Kind::accept}) {
        touch({});
        screen.widgets.sensor.focus(name);
        touch({});
        ASSERT_EQ(screen.widgets.sensor.focused(), name);
        touch(how);
    }

    void enter(const std::string& text) {
        ASSERT_TRUE(screen.is_typing());
        touch({.kind = Kind::type, .text = text});
        touch({Kind::accept});
    }

    void set(const std::string& name, const std::string& text) {
        press(name);
        enter(text);
    }

    std::string words() const {
        std::string all;
        for (const Overlay::Shape& shape : screen.widgets.canvas.drawing.shapes) {
            const auto* text = std::get_if<Overlay::Text>(&shape);
            all += text != nullptr ? text->text + " " : "";
        }
        return all;
    }

    std::shared_ptr<const Game> game = or_throw(load_game(standard_features(), shipped_files() / "content"));
    Scratch home;
    UserFolders folders{home / "data", home / "config"};
    StudyShelf shelf{*game->content, folders};
    ProctorScreen screen{*game->content, folders, home / "pilot"};
};

TEST_F(Proctor, AChangeToTheShippedConfigurationGoesIntoACopyThatCanBeDeleted) {
    set("Trials", "40");
    enter("pilot");
    press("Preset", {Kind::step, {1, 0}});
    set("Payoffs: miss", "-50");
    press("Fixation");
    const Study study = *shelf.open("pilot");
    EXPECT_EQ(study.design.trials, 40);
    EXPECT_EQ((*game->content)[study.preset].name(), "forest");
    EXPECT_EQ(study.payoffs.miss, -50);
    EXPECT_FALSE(study.fixation);
    EXPECT_EQ(shelf.open("standard")->design.trials, 80);
    press("Delete");
    press("OK");
    EXPECT_EQ(shelf.list().size(), 1U);
}

TEST_F(Proctor, EveryTypedSettingIsShownAsItCanBeEntered) {
    press("Copy");
    enter("same");
    int typed = 0;
    for (const ui::Sensor::Spot& spot :
         std::vector(screen.widgets.sensor.spots().begin(), screen.widgets.sensor.spots().end())) {
        if (spot.list == "settings" && spot.role == ui::Sensor::Role::button) {
            for (int twice = 0; twice < 2; ++twice) {
                press(spot.name);
                if (screen.is_typing()) {
                    touch({Kind::accept});
                    ++typed;
                }
            }
            EXPECT_THAT(words(), testing::HasSubstr("Saved.")) << spot.name;
        }
    }
    EXPECT_GT(typed, 40);
    EXPECT_EQ(study_text(*game->content, *shelf.open("same")), study_text(*game->content, *shelf.open("standard")));
}

TEST_F(Proctor, AGridIsStoredAndRunOnlyOnceItSumsToAHundred) {
    press("Copy");
    enter("pilot");
    press("grid", {Kind::step, {1, 0}});
    set("Id", "007");
    set("Near, left", "9,5");
    EXPECT_THAT(words(), testing::HasSubstr("the sum is 97.5"));
    press("Start");
    EXPECT_FALSE(screen.run);
    set("Far, right", "13.5");
    EXPECT_THAT(shelf.open("pilot")->design.grid.percent, testing::ElementsAre(9.5, 11, 11, 11, 11, 11, 11, 11, 13.5));
    press("Start");
    ASSERT_TRUE(screen.run);
    EXPECT_EQ(screen.run->enrolment().participant, "007");

    ASSERT_TRUE(screen.run->begin({}));
    while (screen.run->next() != nullptr) {
        ASSERT_TRUE(screen.run->record({Answer::shoot, 500}));
    }
    screen.run.reset();
    press("Start");
    EXPECT_FALSE(screen.run);
    EXPECT_THAT(words(), testing::HasSubstr("007"));
    press("Report");
    EXPECT_THAT(home.read("pilot/report.2.html"), testing::HasSubstr("black"));
}

TEST_F(Proctor, TextIsMendedAtTheCaretAndNoFieldPassesToTheNextParticipant) {
    press("Copy");
    enter("pilot");
    press("Fields");
    for (const ui::Touch& next : std::vector<ui::Touch>{{.kind = Kind::type, .text = "céndition"},
                                                        {Kind::step, {0, -1}},
                                                        {Kind::step, {1, 0}},
                                                        {Kind::step, {1, 0}},
                                                        {Kind::erase}}) {
        touch(next);
    }
    enter("o");
    set("Id", "1");
    set("condition:", "control");
    press("Start");
    ASSERT_TRUE(screen.run);
    EXPECT_EQ(screen.run->enrolment().fields.at("condition"), "control");
    screen.conclude(*std::exchange(screen.run, std::nullopt), {});
    set("Id", "2");
    press("Start");
    EXPECT_FALSE(screen.run);
    set("Folder", "~/mine");
    press("Folder");
    EXPECT_THAT(words(), testing::HasSubstr(" /"));
    EXPECT_THAT(words(), testing::Not(testing::HasSubstr("~")));
}

}  // namespace
}  // namespace enfilade::test
