#include "cli/x_client.hpp"

#include <stdexcept>

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <X11/extensions/XTest.h>

namespace enfilade::test {

XClient::XClient(const std::string& display) {
    Display* opened = XOpenDisplay(display.c_str());
    if (opened == nullptr) {
        throw std::runtime_error("cannot open the display " + display);
    }
    display_ = std::shared_ptr<Display>(opened, XCloseDisplay);
}

unsigned long XClient::pixel(int x, int y) const {
    auto* display = static_cast<Display*>(display_.get());
    XImage* image = XGetImage(display, DefaultRootWindow(display), x, y, 1, 1, AllPlanes, ZPixmap);
    const unsigned long color = XGetPixel(image, 0, 0);
    XDestroyImage(image);
    return color & 0xFFFFFFU;
}

void XClient::press(const char* key, bool down) const {
    auto* display = static_cast<Display*>(display_.get());
    XTestFakeKeyEvent(display, XKeysymToKeycode(display, XStringToKeysym(key)), down ? True : False, CurrentTime);
    XSync(display, False);
}

void XClient::take_the_focus() const {
    auto* display = static_cast<Display*>(display_.get());
    XSetInputFocus(display, None, RevertToNone, CurrentTime);
    XSync(display, False);
}

}  // namespace enfilade::test
