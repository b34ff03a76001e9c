# scripts/lib/packaged-app.js adds what only Linux needs.
appId: invalid.mofang.game
artifactName: ${name}-${version}-${os}-${arch}.${ext}
directories:
  buildResources: assets
icon: assets/icons/1024x1024.png
publish: null

# Everything is bundled into out/.
npmRebuild: false
files:
  - out/{main,preload,renderer,cli,records,solver,tables}/**
  - "!node_modules"
extraResources:
  - { from: LICENSE, to: LICENSE.txt }
  - { from: out/third-party-notices.txt, to: third-party-notices.txt }
electronLanguages: [en-US, zh-CN, zh-TW]

electronFuses:
  runAsNode: false
  enableNodeCliInspectArguments: false
  enableNodeOptionsEnvironmentVariable: false
  grantFileProtocolExtraPrivileges: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
  # There are no cookies, and the key would be asked of the system's keychain.
  enableCookieEncryption: false
  resetAdHocDarwinSignature: true

fileAssociations:
  - ext: mofang
    name: Mofang game
    description: Mofang saved game
    role: Editor

linux:
  # scripts/lib/linux-packages.js makes the .deb and the .tar.gz of this folder.
  target: dir
  executableName: mofang
  extraFiles:
    - { from: assets/linux/mofang.sh, to: bin/mofang }

win:
  target: nsis
nsis:
  oneClick: false
  allowToChangeInstallationDirectory: true
  # File associations need it.
  perMachine: true

mac:
  target:
    - { target: dmg, arch: [arm64, x64] }
  minimumSystemVersion: "13.0"
  category: public.app-category.puzzle-games
  # Signed ad hoc, which Apple silicon insists on; the hardened runtime needs a real certificate.
  identity: "-"
  hardenedRuntime: false
  # These take effect under the hardened runtime.
  entitlements: assets/entitlements.mac.plist
  entitlementsInherit: assets/entitlements.mac.plist
  extendInfo:
    NSCameraUsageDescription: Mofang reads your cube's colours with the camera. No picture is stored or sent.
    NSBluetoothAlwaysUsageDescription: Mofang connects to your smart cube or timer by Bluetooth.
    NSMicrophoneUsageDescription: Mofang reads a Stackmat timer on the microphone socket. No sound is stored or sent.
