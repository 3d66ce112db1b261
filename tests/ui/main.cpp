#include "driver/driver.h"
#include "shell/application.h"
#include "support/suite.h"

#include <QApplication>

int main(int argc, char** argv) {
    const tempter::test::Sandbox sandbox;
    const tempter::Application application(argc, argv);
    return tempter::test::runSuite(QApplication::arguments());
}
