#include "driver/driver.h"
#include "support/suite.h"

#include <QApplication>

int main(int argc, char** argv) {
    const tempter::test::Sandbox sandbox;
    const QApplication application(argc, argv);
    return tempter::test::runSuite(QApplication::arguments());
}
