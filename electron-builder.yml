appId: app.vivarium.Vivarium
productName: Vivarium
copyright: The Vivarium contributors
directories:
  output: release
  buildResources: assets
icon: assets/icon.png
artifactName: ${name}-${version}-${os}-${arch}.${ext}
# The app never looks for updates, so no feed is written.
publish: null
# better-sqlite3 ships Node-API binaries, which load in Electron as they are.
npmRebuild: false
files:
  - dist/**
  - LICENSE
  - "!node_modules/better-sqlite3/{build,deps,src}{,/**}"
  - "!node_modules/better-sqlite3/prebuilds/!(${platform}-${arch}.node)"
  - "!node_modules/node-addon-api{,/**}"
electronLanguages:
  - en-US
  - en
electronFuses:
  # The command line is the same binary, run as Node.
  runAsNode: true
  enableNodeOptionsEnvironmentVariable: false
  grantFileProtocolExtraPrivileges: false
  onlyLoadAppFromAsar: true
fileAssociations:
  - ext: vivarium
    name: Vivarium world
    description: Vivarium world
    mimeType: application/x-vivarium
    role: Editor
linux:
  target: [AppImage, deb, tar.gz]
  # `vivarium` is the command line.
  executableName: vivarium-app
  syncDesktopName: true
  category: Science
  maintainer: The Vivarium contributors
  extraFiles:
    - from: packaging/linux/vivarium
      to: vivarium
    - from: packaging/linux/AppRun
      to: AppRun
toolsets:
  # The default runtime needs FUSE 2, which Ubuntu no longer installs, and its menu entry turns the sandbox off.
  appimage: 1.0.3
deb:
  # Where there is dpkg-deb, scripts/deb.ts makes the package instead.
  fpm:
    - packaging/deb/usr/bin/vivarium=/usr/bin/vivarium
mac:
  target: dmg
  category: public.app-category.education
  # Signed ad hoc, without which Apple silicon runs nothing.
  identity: "-"
  hardenedRuntime: false
  extraResources:
    - from: packaging/mac/vivarium
      to: bin/vivarium
win:
  target: nsis
  extraFiles:
    # In a folder of its own, or `vivarium` would find Vivarium.exe first.
    - from: packaging/windows/vivarium.cmd
      to: bin/vivarium.cmd
nsis:
  # File associations need it.
  perMachine: true
  oneClick: false
  allowToChangeInstallationDirectory: true
  differentialPackage: false
dmg:
  writeUpdateInfo: false
